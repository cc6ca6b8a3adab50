export const builder = {
  whatToMake: 'What to make',
  makeGame: 'A game',
  makeQueue: 'A queue or its picture',
  makeQuestion: 'A question',

  // A game
  howToRecord:
    'Choose the options, then play: your moves are recorded. Rewind to the moment that the class should see.',
  game: 'Game',
  preset: 'Program',
  seed: 'Seed',
  cols: 'Columns',
  rows: 'Rows',
  structure: 'Structure',
  capacity: 'Slots',
  overflow: 'When full',
  placement: 'Placing food',
  collision: 'Collision by',
  paint: 'Paint',
  bug: 'Planted bug',
  pilot: 'Autopilot',
  usual: 'usual',
  moves: 'Moves, recorded or typed',
  clearMoves: 'Clear moves',

  // The look
  look: 'Look',
  language: 'Language',
  asThePage: 'as the page',
  codeLanguage: 'Code in',
  theme: 'Theme',
  pointers: 'Pointer names',
  tickMs: 'Milliseconds a tick',
  menus: 'Title and menus',
  autoplay: 'Play when in view',
  fromStart: 'Open at the start',
  details: 'What the pictures show, and which controls there are',
  pictures: 'Pictures',
  controls: 'Controls',

  // The textbook's convention
  textbook: 'Your textbook',
  marks: 'The pointers mark',
  tells: 'Full or empty by',
  base: 'Count from',

  // A queue
  queue: 'The queue',
  start: 'Front and rear',
  startHint: 'as in 6 2',
  items: 'Items, front first',
  itemsHint: 'as in Ann Bob Cy',
  ops: 'Operations done already',
  opsHint: '+X enqueues X, - dequeues',
  keepState: 'Start from the state above',
  saveAs: 'Save as {format}',

  // A question
  question: 'The question',
  askedOps: 'Operations to ask about',
  askedOpsHint: 'as in +X - -',
  title: 'Title',
  titleHint: 'heads its marks on the class page',
  wording: 'Your own wording',
  wordingHint: 'stands above the question',
  questions: 'Questions',
  version: 'Version',
  drawn: 'Make up the queue too',
  unseeded: 'Another version for each pupil who opens the link',
  worksheet: 'Worksheet to print',
  key: 'Its key',
  keyFitsSheet: 'The key fits the preview and the worksheet, but not the pupils’ own versions.',

  // What comes out
  link: 'Link',
  copyLink: 'Copy link',
  embed: 'Embed code',
  copyEmbed: 'Copy embed code',
  reach:
    'A link opens only where this site can be reached. The embed code needs {script} at the address that it names.',
  otherVersion: 'This link is version {given}; this site reads version {known}.',
};

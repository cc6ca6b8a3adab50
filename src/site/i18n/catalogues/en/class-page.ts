/** {count} is the number {n}, as the language writes it. A noun's form follows {n}. */
export const classPage = {
  // Taking hand-ins in. What stands between asterisks in `pasteCodes` is bold.
  dropFiles: 'Drop the pupils’ files anywhere on this page',
  chooseFiles: 'or choose them:',
  pasteCodes: '*Or paste their codes*, with any text around them',
  addCodes: 'Add the codes',
  added: 'Added {count} {n, plural, one {hand-in} other {hand-ins}}.',
  skipped: 'Skipped {count} {n, plural, one {repeat} other {repeats}} of a code that is here already: {names}.',
  andMore: 'and {n} more',
  fromFile: 'The file “{name}”',
  fromPaste: 'The pasted text',
  fromTab: 'This tab’s class',
  refusedSource: '{source}.',
  refusedCode: '{source}, code {place}.',
  refusedCodeOf: '{source}, code {place}, from {pupil}.',
  tooMuchText: 'Nothing was added: that is more than the {size} MB that this page reads at a time.',
  tooManyCodes:
    'The rest was not read: this page holds at most {count} {n, plural, one {hand-in} other {hand-ins}}, with {size} MB of work in all.',

  // The toolbar
  summary:
    '{count} {n, plural, one {pupil} other {pupils}}, {lessons} {lessons, plural, one {lesson} other {lessons}}.',
  checking: 'Checking the answers against their seeds…',
  progress: 'Checked',
  checked: 'The answers have been checked against their seeds.',
  notKept: 'This browser cannot keep the class through a reload.',
  print: 'Print',
  showCode: 'Show all code',
  exportCsv: 'Export CSV',
  separator: 'with',
  commas: 'commas',
  semicolons: 'semicolons',
  clear: 'Clear the page',
  confirmClear: 'Take every hand-in off this page? Your files and messages stay as they are.',

  // Misconceptions
  commonest: 'Commonest misconceptions',
  misconceptions: 'Misconceptions',
  noMisconception: 'No answer shows a known misconception.',
  misconception: 'Misconception',
  pupils: 'Pupils',
  times: 'Times',
  scene: 'Scene to show',

  // Notes on a pupil
  doubts: 'Repeats and doubts',
  notesOn: '{name}.',
  namesakes: 'This name came with different answers: two pupils, or a second attempt.',
  manyBrowsers: 'Handed in from more than one browser, and joined by the name.',
  lessonTwice: 'Handed in the same lesson more than once. It counts once.',
  sameQuestions: 'Drew the same questions as {names}.',
  sameRecord: 'Handed in from the same saved work as {names}.',
  sameCode: 'Passed with the same code, letter for letter, as {names}.',
  morePupils: '{n} more',
  otherMarks: 'In “{title}”, the answers earn other marks than were claimed.',

  // The tables of marks
  marks: 'Marks',
  chooseName: 'Choose a name to see each question and answer.',
  legend:
    'Unless a quiz has a seed, each pupil has other questions; their kind is under the mark. A mark with * could not be checked, and one with ! was changed by checking. Labs are not run again.',
  course: 'Pupils against lessons',
  pupil: 'Pupil',
  questionNumber: 'Q{n}',
  outOf: 'Of {worth}',
  someOf: '{some} of {all}',
  shareRight: 'Right',
  unfinished: 'unfinished',
  lab: 'Lab',
  passed: '✓ passed',
  notYet: 'not yet',
  notBegun: 'not begun',
  labPassed: 'lab ✓ passed',
  labNotYet: 'lab not yet',
  labNotBegun: 'lab not begun',

  // One pupil's answers and code
  quizNamed: 'Quiz “{name}”',
  practiceNamed: 'Practice “{name}”',
  ownGame: 'A question of the kind “{kind}”, about the pupil’s own game.',
  traceOf: 'A trace table: {ops}.',
  onlyMark: 'Only the mark was kept.',
  said: 'Said {answer}.',
  answerIs: 'The answer is {answer}.',
  slip: '{misconception}.',
  codeBy: 'Code by {name}',
  codePassed: '{language}, as it passed',
  codeLeft: '{language}, as it was left',

  // The spreadsheet's headings. Each begins with a letter, or it would get an apostrophe.
  csvMarks: 'Lesson {title}: marks out of {worth}',
  csvQuestion: 'Lesson {title}: {name} Q{n}',
  csvPassed: 'Lesson {title}: {name} passed',
  csvCode: 'Lesson {title}: {name} code',
  csvMistakes: 'Lesson {title}: mistakes',
  csvNotes: 'Notes',
};

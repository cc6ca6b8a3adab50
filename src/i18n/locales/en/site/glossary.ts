/** The course's terms. Each language has one word for each, and its labels and lessons use that word. */
export const glossary = {
  // The queue
  queue: 'queue',
  ring: 'circular queue',
  /** The picture, and the short word for a circular queue. */
  ringShape: 'ring',
  linear: 'linear queue',
  deque: 'deque',
  array: 'array',
  shift: 'shifted array',
  /** A slot is in an array, and a cell is on the board: no language may use one word for both. */
  slot: 'slot',
  item: 'item',
  index: 'index',
  pointer: 'pointer',
  front: 'front',
  rear: 'rear',
  /** As on the buttons. */
  enqueue: 'enqueue',
  dequeue: 'dequeue',
  wrap: 'wrap',
  spare: 'spare slot',
  count: 'count',
  flag: 'flag',
  size: 'size',
  stale: 'stale',
  remainder: 'remainder',

  // The stack and the list
  stack: 'stack',
  top: 'top',
  push: 'push',
  pop: 'pop',
  linked: 'linked list',
  node: 'node',
  dummy: 'dummy node',
  freeList: 'free list',

  // The game
  snake: 'snake',
  food: 'food',
  board: 'board',
  tick: 'tick',
  grid: 'grid',
  cell: 'cell',
  seed: 'seed',
  deck: 'deck',
  card: 'card',
  deal: 'deal',
  shuffle: 'shuffle',
  /** Of a shuffle. */
  fair: 'fair',
  search: 'breadth-first search',
  depthFirst: 'depth-first search',
  /** The cells in the search's queue. The usual word for it would clash with the queue's front. */
  frontier: 'frontier',
  pilot: 'pilot',
  autopilot: 'autopilot',

  // Programming
  program: 'program',
  code: 'code',
  algorithm: 'algorithm',
  class: 'class',
  pseudocode: 'pseudocode',
  trace: 'trace table',

  // School
  pupil: 'pupil',
  schoolClass: 'class of pupils',
  lesson: 'lesson',
  lab: 'lab',
  quiz: 'quiz',
  mark: 'mark',
  handIn: 'hand-in',
  handInCode: 'hand-in code',
  worksheet: 'worksheet',
  /** A worksheet's answers. */
  key: 'key',
  /** Of a worksheet: another version has other numbers. */
  version: 'version',
  textbook: 'textbook',
  builder: 'builder',
};

/** The messages of search.ts, for a search with a stack. */
export const depthFirst = {
  title: 'Depth-first search',
  taken: 'taken out',
  current: 'current',
  waiting: 'waiting',
  path: 'path',
  watch: 'Watch',
  takeOut: 'Pop',
  rewind: 'Back to the start of the search',
  dequeues: 'Cells popped',
  queueHolds: 'Waiting, top first: {cells}.',
  begins: 'The search begins with the head, {cell}, alone on the stack.',
  noFood: 'Popped {cell}: no food.',
  enqueued: 'Pushed its new neighbours: {cells}.',
  enqueuedNone: 'It has no new neighbours.',
  found:
    'Popped {cell}: food, by a path of {n} {n, plural, one {move} other {moves}}. The newest cell leaves a stack first, so there may be a shorter one.',
  exhausted: 'The stack is empty: no food is in reach.',
  farthest: 'The pilot heads for the last cell, {cell}.',
  following: 'The pilot found this path at tick {n}, and keeps to it until it eats.',
  noSearch: 'The pilot searches only before a tick begins.',
};

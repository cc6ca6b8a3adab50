/** A cell's width in the pictures of the search. */
export const SIDE = 32;

/** Each state has a shape of its own, drawn round the middle of a cell. */
export const SHAPES = {
  taken: 'm-9-13h18q4 0 4 4v18q0 4-4 4h-18q-4 0-4-4v-18q0-4 4-4z',
  current: 'm-15-15h30v30h-30z',
  waiting: 'm-13 0a13 13 0 0 0 26 0a13 13 0 0 0-26 0z',
};

export type State = keyof typeof SHAPES;

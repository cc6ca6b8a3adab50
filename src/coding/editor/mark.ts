/** A place in some code. Lines count from 1, and columns from 0. */
export interface Mark {
  line: number;
  columns?: [from: number, to: number];
}

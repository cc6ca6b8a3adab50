/** A place in some code. Lines count from 1, and columns from 0. */
export interface CodeMark {
  line: number;
  columns?: [from: number, to: number];
}

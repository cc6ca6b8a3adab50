const FIRST_MS = 900;
const FASTEST_MS = 70;
const QUICKENING = 0.9;
/** After each so many dequeues, a beat takes one more. */
const STRIDE_GROWS_AFTER = 100;

/** A search that is watched starts slowly enough to read, and speeds up, since a console may have thousands of cells. */
export const beatAt = (done: number): { ms: number; dequeues: number } => ({
  ms: Math.max(FASTEST_MS, FIRST_MS * QUICKENING ** done),
  dequeues: 1 + Math.floor(done / STRIDE_GROWS_AFTER),
});

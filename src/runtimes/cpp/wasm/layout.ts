// How a program's memory is laid out. include/watch.h has the same, for the runtime that is linked into it.

/** For its globals, its stack and its heap together. */
export const MAX_MEMORY = 64 * 2 ** 20;
export const STACK_BYTES = 2 * 2 ** 20;
/** Zeros after each block from the heap, so that a write just past its end spoils nothing. */
export const BLOCK_MARGIN = 16;
/** Calls deeper than this are counted, but not listed. */
export const MAX_CALLS = 2 ** 15;
/** How many variable-length arrays are listed at one time. */
export const MAX_VLAS = 16;

/** Where each part begins. Below the first lies whatever a null pointer leads to. */
export const LAYOUT = {
  watch: 0x1_0000,
  /** The writes and lines that the machine has not yet taken: see console/line-log.ts. */
  log: 0xa_0000,
  /** A byte for every eight of memory, which says whether they may be used, as AddressSanitizer has it. */
  shadow: 0x12_0000,
  program: 0xb0_0000,
};

const word = (place: number) => LAYOUT.watch + 4 * place;

/** Where a running program notes its line and its calls: `struct watch`. What lies before `place` is the machine's own. */
export const WATCH = {
  fuel: word(0),
  logEnd: word(1),
  lines: word(2),
  floor: word(5),
  deepest: word(6),
  place: word(7),
  depth: word(8),
  vlaCount: word(9),
  vlas: word(10),
  calls: word(10 + 2 * MAX_VLAS),
};

/** The fields of one of `calls`, and of one of `vlas`. */
export const CALL = { function: 0, frame: 4, calledFrom: 8, firstVla: 12, bytes: 16 };
export const VLA = { address: 0, size: 4, bytes: 8 };

/** The shadow of the library's own variables. Nobody looks at them, so writes to them are not logged. */
export const LIBRARY_SHADOW = 0xe0;

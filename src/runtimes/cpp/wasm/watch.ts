// How a program's memory is laid out: the watch, its globals, its stack and its heap.

export const MAX_MEMORY = 64 * 2 ** 20;
export const STACK_BYTES = 2 * 2 ** 20;
/** To all its files together. */
export const MAX_WRITTEN = 4 * 2 ** 20;
/** Zeros after each block from the heap, so that a write just past its end spoils nothing. */
export const BLOCK_MARGIN = 16;
/** Calls deeper than this are counted, but not listed. */
export const MAX_CALLS = 64;

/** Where a running program notes its line and its calls: `struct watch` in runtime.c. Below it is the null pointer's. */
export const WATCH = { address: 2048, place: 2048, fuel: 2052, depth: 2056, calls: 2060, callBytes: 12, end: 4096 };

const LINE_BITS = 20;

/** A place as one number. `file` is an index into the debug information's files. */
export const packPlace = (file: number, line: number): number => (file << LINE_BITS) | line;
export const unpackPlace = (place: number): [file: number, line: number] => [
  place >>> LINE_BITS,
  place % 2 ** LINE_BITS,
];

/** For Python itself and the program together. */
export const MAX_PYTHON_MEMORY = 256 * 2 ** 20;

/** A longer list shows only its length. Of a dict, a set or a string, the start is shown. */
export const MAX_COPIED = { items: 100_000, entries: 500, characters: 200, bytes: 96 * 2 ** 20 };

/** On the program's clock. It is about the pace of Python on a desktop computer. */
export const LINES_PER_MS = 10_000;

// The lines need no entries in English: figures/code/listings/pseudocode.ts has them, and each is its own key.

export const pseudocode = {
  /** The words that are set in bold. */
  keywords: 'and as each else false for from if in is not of or repeat return true until while',
};

export const SHOWN = ['shuffle', 'method', 'counts', 'size'] as const;
type Word = (typeof SHOWN)[number];

export interface ShuffleParts extends Record<Word, boolean> {
  /** Whether the page has made no list. */
  isWhole: boolean;
}

/** What `show` comes to. A list with nothing to act on is left out. */
export function partsOf(show?: readonly Word[]): ShuffleParts {
  const has = (word: Word) => show?.includes(word) ?? true;
  const [shuffle, counts] = [has('shuffle'), has('counts')];
  return {
    shuffle,
    counts,
    method: shuffle && has('method'),
    size: (shuffle || counts) && has('size'),
    isWhole: !show,
  };
}

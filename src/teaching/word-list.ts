import { readBy, type Attribute } from '../input/attribute.js';
import { readChoice, wordsOf } from '../input/typed-text.js';

/** An attribute that lists the parts to keep. An empty list keeps nothing; an absent or a bad one is undefined. */
export const wordList = <T extends string>(choices: readonly T[]): Attribute<readonly T[] | undefined> => ({
  ...readBy((raw) => wordsOf(raw).map((word) => readChoice(word, choices))),
  bare: [],
});

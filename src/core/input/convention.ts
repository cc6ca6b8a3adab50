import { type ConventionName, conventionOf, FROM_ONE, FULL_TESTS, MARKS, wordsFor } from '../structures/convention.js';
import { readBy } from './attribute.js';
import { InputError } from './input-error.js';
import { readChoice, tidy, wordsOf } from './typed-text.js';

/** No two words of one list go together. */
const RIVALS: (readonly string[])[] = [MARKS, FULL_TESTS, ['last', 'flag'], ['next', 'before', 'reset']];

export const areRivals = (a: string, b: string): boolean =>
  a !== b && RIVALS.some((rivals) => rivals.includes(a) && rivals.includes(b));

/** A convention in its one spelling, from words in any order. */
export function readConvention(raw: unknown): ConventionName {
  const text = tidy(raw).replace(/1[\s_]?based/gi, FROM_ONE);
  const words = wordsOf(text.replaceAll('+', ' ')).map((word) => readChoice(word, [...MARKS, ...FULL_TESTS, FROM_ONE]));
  for (const a of new Set(words)) {
    const b = words.find((word) => areRivals(a, word));
    if (b) throw new InputError('errorRivals', { a, b });
  }
  return wordsFor(conventionOf(words.join(' ')));
}

export const conventionAttribute = readBy(readConvention);

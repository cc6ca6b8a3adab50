import { type ConventionName, conventionOf, FROM_ONE, FULL_TESTS, MARKS, wordsFor } from '../structures/convention.js';
import { readBy } from './attribute.js';
import { InputError } from './input-error.js';
import { readChoice, tidy, wordsOf } from './typed-text.js';

/** No two words of one list go together. */
const RIVALS: (readonly string[])[] = [
  MARKS,
  FULL_TESTS,
  ['last', 'flag'],
  ['next', 'before', 'reset'],
  ['outside', 'front-only', 'spare', 'flag', 'reset', 'linear'],
];

export const areRivals = (a: string, b: string): boolean =>
  a !== b && RIVALS.some((rivals) => rivals.includes(a) && rivals.includes(b));

/** Some of the `allowed` words, in any order, of which no two are rivals. */
export function readConventionWords(raw: unknown, allowed: readonly string[]): string[] {
  const text = tidy(raw)
    .replace(/1[\s_]?based/gi, FROM_ONE)
    .replace(/front\s+only/gi, 'front-only');
  const words = wordsOf(text.replaceAll('+', ' ')).map((word) => readChoice(word, allowed));
  for (const a of new Set(words)) {
    const b = words.find((word) => areRivals(a, word));
    if (b) throw new InputError('errorRivals', { a, b });
  }
  return words;
}

/** A queue's convention in its one spelling. */
export const readConvention = (raw: unknown): ConventionName =>
  wordsFor(conventionOf(readConventionWords(raw, [...MARKS, ...FULL_TESTS, FROM_ONE]).join(' ')));

export const conventionAttribute = readBy(readConvention);

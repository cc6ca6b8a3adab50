import { game } from './catalogues/en.js';
import type { Language } from './languages.js';
import { KK, PK, textOf, type Phrase } from './phrase.js';

export type Key = keyof typeof game;
/** What fills a message's `{placeholders}`. */
export type Words = object;

/** Puts a message into one language. */
export interface Say<K extends string = Key> {
  (key: K, words?: Words): string;
  /** The same in pieces, for a message that names a pointer. */
  phrase(key: K, words?: Words): Phrase;
  readonly language: Language;
}

/** What the build makes of each ICU message in a catalogue. A simple one stays text; a plural nests its pieces. */
type Compiled = string | ((words: Words) => unknown[]);

/** Splitting leaves the placeholders' names at the odd places. A value may be a phrase itself. */
const filled = (text: string, values: Record<string, unknown>) =>
  text.split(/\{(\w+)\}/).flatMap((piece, place) => (place % 2 === 1 ? values[piece] : piece || []));

export function speaker<K extends string>(messages: Record<K, Compiled>, language: Language): Say<K> {
  const phrase = (key: K, words?: Words) => {
    const message: Compiled = messages[key];
    const values = { pk: PK, kk: KK, ...words };
    return typeof message === 'string' ? filled(message, values) : message(values).flat(2);
  };
  const say = (key: K, words?: Words) => phrase(key, words).map(textOf).join('');
  return Object.assign(say, { phrase, language });
}

export const english: Say = speaker(game, 'en');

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

/** What the build makes of each ICU message in a catalogue. A plural nests its pieces. */
type Compiled = (words: Words) => unknown[];

export function speaker<K extends string>(messages: Record<K, unknown>, language: Language): Say<K> {
  const phrase = (key: K, words?: Words) => (messages[key] as Compiled)({ pk: PK, kk: KK, ...words }).flat(2);
  const spelled = (key: K, words?: Words) => phrase(key, words).map(textOf).join('');

  // Most messages are labels, which are asked for again on every tick.
  const labels = new Map<K, string>();
  const say = (key: K, words?: Words) => {
    if (words) return spelled(key, words);
    const label = labels.get(key) ?? spelled(key);
    labels.set(key, label);
    return label;
  };
  return Object.assign(say, { phrase, language });
}

export const english: Say = speaker(game, 'en');

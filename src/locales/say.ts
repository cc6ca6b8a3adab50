import type { Cell } from '../structures/cell.js';
import { en } from './en.js';

export type Key = keyof typeof en;
/** A language's strings. Leaving one out fails the type check. */
export type Strings = Record<Key, string>;
/** What fills a string's `{placeholders}`. */
export type Words = Record<string, unknown>;
export type Say<K extends string = Key> = (key: K, words?: Words) => string;

export function textOf(value: unknown): string {
  const cell = value as Cell | undefined;
  return typeof cell?.x === 'number' ? `(${cell.x},${cell.y})` : String(value ?? '').replace(/^-(?=\d+$)/, '−');
}

const pluralRules: Record<string, Intl.PluralRules> = {};

/**
 * Splits a string into its text and its filled placeholders.
 * `{n}` is a value. `{n|slot|slots}` is the word that suits the number n: the forms are one, few and many,
 * and the last form given stands for the rest.
 */
export function fill(template: string, lang: string, words: Words = {}): unknown[] {
  return template.split(/[{}]/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const [name, ...forms] = piece.split('|');
    const value = words[name!];
    if (forms.length === 0) return value;
    const category = (pluralRules[lang] ??= new Intl.PluralRules(lang)).select(Number(value));
    return forms[['one', 'few'].indexOf(category)] ?? forms.at(-1);
  });
}

export const sayWith =
  <K extends string>(strings: Record<K, string>, lang: string): Say<K> =>
  (key, words) =>
    fill(strings[key], lang, words).map(textOf).join('');

export const english: Say = sayWith(en, 'en');

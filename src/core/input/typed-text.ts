import { InputError } from './input-error.js';

/** Room for a million moves spelled out in words. */
const MAX_TEXT_LENGTH = 10_000_000;
const EDGE = /[\s,;、`´\p{QMark}′″]/u;

function trimEdges(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && EDGE.test(text.charAt(start))) start++;
  while (end > start && EDGE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** Undoes what keyboards and word processors do to text: full-width forms, invisible characters, odd dashes, quotes. */
export function tidy(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') throw new InputError('errorNotText', {});
  const text = String(value);
  if (text.length > MAX_TEXT_LENGTH) throw new InputError('errorTooLong', { max: MAX_TEXT_LENGTH });
  const visible = trimEdges(text.replace(/[\p{Cf}\ufe0e\ufe0f]/gu, ''));
  // In short pieces, because normalising a long run of accents takes quadratic time.
  const plain = visible.replace(/\P{ASCII}{1,99}/gu, (piece) => piece.normalize('NFKC').replace(/[\p{Pd}−]/gu, '-'));
  return trimEdges(plain);
}

export const wordsOf = (value: unknown): string[] =>
  tidy(value)
    .split(/[\s,;、]+/)
    .filter(Boolean);

export function readNumber(value: unknown, min: number, max: number): number {
  const text = tidy(value);
  const number = /^\+?(\d+|\d{1,3}([\s,_]\d{3}){1,3})$/.test(text) ? Number(text.replace(/\D/g, '')) : NaN;
  if (number >= min && number <= max) return number;
  throw new InputError('errorRange', { min, max });
}

export function readChoice<T extends string>(value: unknown, choices: readonly T[]): T {
  const text = tidy(value)
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
  const choice = choices.find((choice) => choice === text);
  if (choice) return choice;
  throw new InputError('errorChoice', { allowed: choices.join(', ') });
}

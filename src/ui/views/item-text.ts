// A script may put anything in a queue, and each thing needs words that a pupil can read.
import { textOf } from '../../i18n/phrase.js';

const MAX_LETTERS = 12;
/** These also end the text of an object that holds itself. */
const MAX_DEPTH = 2;
const MAX_PARTS = 8;

function listed<T>(parts: T[], depth: number, textOfPart: (part: T) => string): string {
  if (depth >= MAX_DEPTH && parts.length > 0) return '…';
  return [...parts.slice(0, MAX_PARTS).map(textOfPart), ...(parts.length > MAX_PARTS ? ['…'] : [])].join(',');
}

function objectText(item: object, depth: number): string {
  const inner = (part: unknown) => fullItemText(part, depth + 1) || 'undefined';
  if (Array.isArray(item)) return `[${listed(item, depth, inner)}]`;
  if (item instanceof Set) return `{${listed([...item], depth, inner)}}`;
  const hasOwnText = typeof item.toString === 'function' && item.toString !== Object.prototype.toString;
  if (hasOwnText) return String(item);

  const entries = item instanceof Map ? [...item] : Object.entries(item);
  const isCell = entries.map(([key]) => inner(key)).join() === 'x,y';
  if (isCell && !(item instanceof Map)) return textOf(item);
  return `{${listed(entries, depth, ([key, value]) => `${inner(key)}:${inner(value)}`)}}`;
}

/** Empty only for `undefined`, which is what an unused slot holds. */
export function fullItemText(item: unknown, depth = 0): string {
  if (item === null) return 'null';
  if (item === '') return '""';
  if (typeof item === 'function') return `${item.name}()`;
  return typeof item === 'object' ? objectText(item, depth) : textOf(item);
}

/** An item as a picture or a sentence gives it. The queue itself keeps the whole of a long one. */
export function itemText(item: unknown): string {
  const letters = [...fullItemText(item)];
  return letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join('')}…` : letters.join('');
}

/** A cell loses its brackets in a box. */
export const boxText = (item: unknown): string => itemText(item).replace(/^\((\d+,\d+)\)$/, '$1');

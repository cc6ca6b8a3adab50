import { InputError } from './input-error.js';
import { wordsOf } from './typed-text.js';

export const MAX_OPS = 10_000;

/** The item to enqueue, or null to dequeue. */
export type Op = string | null;

/** Queue operations from text such as `+A +B - +C`. */
export function parseOps(value: unknown): Op[] {
  const words = wordsOf(value)
    .join(' ')
    .replace(/\+ (?=[^+-])/g, '+');
  const ops: Op[] = [];
  // An item ends at a space or the next sign, but may begin with a minus: +-5 enqueues −5.
  for (const [token, item] of words.matchAll(/\+(-?[^\s+-]+)|-(?![^\s+-])|\S+/g)) {
    if (item === undefined && token !== '-') throw new InputError('errorOp', { char: token.slice(0, 20) });
    ops.push(item ?? null);
    if (ops.length > MAX_OPS) throw new InputError('errorTooManyOps', { max: MAX_OPS });
  }
  return ops;
}

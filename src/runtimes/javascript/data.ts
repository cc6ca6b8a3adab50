// Runs in the worker: the pupil's values, as the page is told of them.
import { type Datum, MAX_ITEMS, MAX_TEXT_LENGTH } from '../protocol.js';

const DEEPEST = 2;

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/** As a console would print it. */
export function textOf(value: unknown): string {
  try {
    if (value instanceof Set || value instanceof Map) return `${value.constructor.name} ${JSON.stringify([...value])}`;
    if (value instanceof Promise) return 'Promise';
    return typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value);
  } catch {
    return typeof value;
  }
}

export function datumOf(value: unknown, depth = 0): Datum {
  if (value === undefined || value === null) return null;
  if (typeof value === 'boolean' || (typeof value === 'number' && Number.isFinite(value))) return value;
  if (typeof value === 'string') return value.slice(0, MAX_TEXT_LENGTH);
  if (!isList(value) || depth >= DEEPEST) return { repr: String(textOf(value)).slice(0, MAX_TEXT_LENGTH) };
  return Array.from({ length: Math.min(value.length, MAX_ITEMS) }, (_, place) => datumOf(value[place], depth + 1));
}

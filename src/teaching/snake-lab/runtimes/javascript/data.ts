// Runs in the worker: the pupil's values, as the page is told of them.
import { LONGEST_TEXT, MOST_ITEMS, type Datum, type Reply } from '../protocol.js';

const DEEPEST = 2;

const isList = (value: unknown): value is ArrayLike<unknown> =>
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
  if (typeof value === 'string') return value.slice(0, LONGEST_TEXT);
  if (!isList(value) || depth >= DEEPEST) return { repr: String(textOf(value)).slice(0, LONGEST_TEXT) };
  return Array.from({ length: Math.min(value.length, MOST_ITEMS) }, (_, place) => datumOf(value[place], depth + 1));
}

/** An array; or a Map or an object with whole numbers for keys, which serves as one. */
function slotsOf(value: unknown): Datum[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (isList(value)) return datumOf(value, 1) as Datum[];
  const slots: Datum[] = [];
  for (const [key, item] of value instanceof Map ? value : Object.entries(value)) {
    if (/^\d+$/.test(String(key)) && Number(key) < MOST_ITEMS) slots[Number(key)] = datumOf(item, DEEPEST);
  }
  return slots.length > 0 ? slots : undefined;
}

/** Getters are left alone: they are the pupil's code, and nobody has called them. */
export function fieldsOf(object: object): Reply['fields'] {
  return Object.entries(Object.getOwnPropertyDescriptors(object)).flatMap(([name, { value }]): Reply['fields'] => {
    const shown = Number.isFinite(value) ? (value as number) : slotsOf(value);
    return shown === undefined ? [] : [[name, shown]];
  });
}

export function blank(slots: unknown): void {
  if (slots instanceof Map) for (const key of slots.keys()) slots.set(key, null);
  else for (const key of Object.keys(Object(slots))) Reflect.set(Object(slots), key, null);
}

import { copyOf } from '../structures/copy.js';
import type { OperationName } from '../structures/steps.js';
import type { Action, Structure } from '../structures/structure.js';
import { InputError } from './input-error.js';
import { wordsOf } from './typed-text.js';

export const MAX_OPS = 10_000;

/** The item to add, or null to remove one, at the ends that the structure usually uses; or the same at a place that is named. */
export type Op = string | null | { at: 'front' | 'rear' | number; item: string | null };

export const isPlain = (op: Op): op is string | null => op === null || typeof op === 'string';

export const itemIn = (op: Op): string | null => (isPlain(op) ? op : op.item);

/** `place` is as it was typed, if there was one. */
export function opAt(place: string | undefined, item: string | null): Op {
  if (!place) return item;
  const end = place.toLowerCase();
  return { at: end === 'front' || end === 'rear' ? end : Number(place), item };
}

export function formatOp(op: Op): string {
  const item = itemIn(op);
  return `${isPlain(op) ? '' : op.at}${item === null ? '-' : `+${item}`}`;
}

/** Operations from text such as `+A +B - front+C rear- 2+D 2-`. */
export function parseOps(value: unknown): Op[] {
  const words = wordsOf(value)
    .join(' ')
    .replace(/\+ (?=[^+-])/g, '+');
  const ops: Op[] = [];
  // An item ends at a space or the next sign, but may begin with a minus: +-5 enqueues −5.
  const tokens = /(?:(?<!\S)(front|rear|\d{1,9}))?(?:\+(-?[^\s+-]+)|(-)(?![^\s+-]))|\S+/gi;
  for (const [token, place, item, minus] of words.matchAll(tokens)) {
    if (item === undefined && !minus) throw new InputError('errorOp', { char: token.slice(0, 20) });
    ops.push(opAt(place, item ?? null));
    if (ops.length > MAX_OPS) throw new InputError('errorTooManyOps', { max: MAX_OPS });
  }
  return ops;
}

function operationOf(op: Op, { operations }: Structure): OperationName {
  const adds = itemIn(op) !== null;
  if (isPlain(op) && operations.includes('push')) return adds ? 'push' : 'pop';
  if (isPlain(op)) return adds ? 'enqueue' : 'dequeue';
  if (op.at === 'front') return adds ? 'addFirst' : 'dequeue';
  if (op.at === 'rear') return adds ? 'enqueue' : 'removeLast';
  return adds ? 'insert' : 'remove';
}

/** What an op means to this structure. */
export function actionOf(op: Op, structure: Structure): Action & { operation: OperationName } {
  const place = isPlain(op) || typeof op.at !== 'number' ? undefined : op.at;
  return { operation: operationOf(op, structure), item: itemIn(op) ?? undefined, place, overflow: structure.overflow };
}

/** Why a structure cannot do an operation at all; nothing if it can. `char` is the operation as it was given. */
export function lackOf(operation: OperationName, { operations }: Structure, char: string): InputError | undefined {
  if (operations.includes(operation)) return undefined;
  if (operations.includes('push')) return new InputError('errorOpOnStack', { char });
  return new InputError(operation === 'insert' || operation === 'remove' ? 'errorOpAtPlace' : 'errorOpAtEnd', { char });
}

/** Why there is no such place; nothing if there is. Removing from an empty list is an underflow, which is worth showing. */
export function lackOfPlace(
  operation: OperationName,
  place: number,
  size: number,
  char: string,
): InputError | undefined {
  const last = operation === 'insert' ? size : Math.max(0, size - 1);
  const exists = Number.isInteger(place) && place >= 0 && place <= last;
  return exists ? undefined : new InputError('errorPlace', { char, last });
}

/** @throws unless the structure has each operation, and each place exists when its turn comes. */
export function checkOps(ops: readonly Op[], structure: Structure): void {
  const played = copyOf(structure);
  for (const op of ops) {
    const action = actionOf(op, structure);
    const { operation, place = 0 } = action;
    const char = formatOp(op).slice(0, 20);
    const lack = lackOf(operation, structure, char) ?? lackOfPlace(operation, place, played.size, char);
    if (lack) throw lack;
    played.perform(action);
  }
}

export function readOps(value: unknown, structure: Structure): Op[] {
  const ops = parseOps(value);
  checkOps(ops, structure);
  return ops;
}

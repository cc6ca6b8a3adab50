import { isLinear, itemsOf, numberOf } from '../../../core/structures/queue.js';
import { hasStep } from '../../../core/structures/steps.js';
import { slotAfter, slotZero } from '../arithmetic.js';
import type { DrillQueue, Operation } from '../drill.js';
import type { MistakeName } from '../misconceptions.js';
import { lineOf, type TraceRow } from './cells.js';

/** One row to be marked: the true queue before it, and the pupil's own line and items before it. */
export interface RowToMark {
  operation: Operation;
  before: DrillQueue;
  hers: TraceRow;
  herItems: readonly string[];
}

/** A way of going wrong, with the line that it leads to. */
export type KnownMistake = [MistakeName, TraceRow];

const unchanged = ({ hers }: RowToMark): TraceRow => ({ ...hers, item: '' });

/** What the operation does to her line when nothing stops it. With `size` 0 or 1, a queue that resets does more. */
function carriedOut(row: RowToMark, size: number): TraceRow {
  const { operation, before, hers, herItems } = row;
  const resets = before.convention.fullTest === 'reset';
  if (operation.op !== null) {
    const pk = resets && size === 0 ? numberOf(before, 0) : hers.pk;
    return { item: '', pk, kk: slotAfter(before, hers.kk), size: hers.size + 1 };
  }
  const none = numberOf(before, -1);
  const pointers = resets && size === 1 ? { pk: none, kk: none } : { pk: slotAfter(before, hers.pk), kk: hers.kk };
  return { item: herItems[0] ?? '', ...pointers, size: hers.size - 1 };
}

export function wasStopped({ operation: { steps } }: RowToMark): boolean {
  return !hasStep(steps, 'queue.read') && !hasStep(steps, 'queue.write');
}

/** Whether the operation would be stopped, if her line were true. */
function seemsStopped({ operation, before, hers }: RowToMark): boolean {
  const { marks, fullTest } = before.convention;
  const n = before.slots.length;
  if (operation.op === null) return hers.size <= 0;
  if (before.overflow !== 'refuse') return false;
  if (fullTest === 'linear') return hers.kk >= numberOf(before, marks === 'next' ? n : n - 1);
  return hers.size >= before.holds;
}

/** The lines that follow rightly from her own last one, whatever slip that has in it. */
export function soundLines(row: RowToMark): TraceRow[] {
  const { operation, before, hers } = row;
  // After a doubling or an overwrite, nothing follows by a single step.
  if (hasStep(operation.steps, 'queue.full') && !wasStopped(row))
    return [{ ...lineOf(operation.queue), size: hers.size + operation.queue.size - before.size }];

  const asItWas = wasStopped(row) ? unchanged(row) : carriedOut(row, before.size);
  const asItSeems = seemsStopped(row) ? unchanged(row) : carriedOut(row, hers.size);
  if (wasStopped(row) && seemsStopped(row)) return [asItWas];

  const done = wasStopped(row) ? asItSeems : asItWas;
  const moving = operation.op === null ? 'pk' : 'kk';
  const front = before.convention.marks === 'before' ? slotAfter(before, hers.pk) : hers.pk;
  const atHerFront = lineOf(before, before.slots[front - numberOf(before)]).item;
  const isPastEnd = hers[moving] >= numberOf(before, before.slots.length);
  const hasMissedReset = before.front < 0 && hers.pk !== before.pk;
  return [
    asItWas,
    asItSeems,
    hasMissedReset && operation.op !== null ? carriedOut(row, NaN) : done,
    { ...done, item: atHerFront || done.item },
    // A pointer that has run off the end may well keep going.
    { ...done, [moving]: isPastEnd ? hers[moving] + 1 : done[moving] },
  ];
}

/** The usual ways to get this row wrong, likeliest first. */
export function knownMistakesFor(row: RowToMark, typed: TraceRow): KnownMistake[] {
  const { operation, before, hers } = row;
  const isEnqueue = operation.op !== null;
  const [moving, other] = isEnqueue ? (['kk', 'pk'] as const) : (['pk', 'kk'] as const);
  const done = carriedOut(row, before.size);
  const plain = carriedOut(row, NaN);
  const wrapped: KnownMistake = ['wrappedLinear', { ...done, [moving]: numberOf(before, 0) }];

  if (wasStopped(row)) {
    const missed: KnownMistake = [isEnqueue ? 'missedFull' : 'missedEmpty', { ...plain, item: typed.item }];
    const pastEnd = numberOf(before, before.convention.marks === 'next' ? 1 : 0);
    const reused: KnownMistake = ['wrappedLinear', { ...done, kk: pastEnd }];
    return isLinear(before) && isEnqueue ? [missed, reused] : [missed];
  }
  const items = itemsOf(before).map((item) => lineOf(before, item).item);
  const ofItems: KnownMistake[] = [
    ['tookNewest', { ...done, item: items.at(-1) ?? '' }],
    ['skippedItem', { ...done, item: items[1] ?? done.item }],
  ];
  const [zero = NaN, noSlotZero] = slotZero(before);
  const jump = isEnqueue ? 'forgotStart' : 'forgotReset';
  return [
    [hasStep(operation.steps, 'queue.grow') ? 'forgotDoubling' : jump, plain],
    isLinear(before) ? wrapped : ['forgotWrap', { ...done, [moving]: hers[moving] + 1 }],
    [noSlotZero, { ...done, [moving]: zero }],
    ['forgotToMove', { ...done, [moving]: hers[moving] }],
    ['forgotSize', { ...done, size: hers.size }],
    [isEnqueue ? 'calledFull' : 'calledEmpty', unchanged(row)],
    ['swappedPointers', { ...done, [moving]: hers[moving], [other]: slotAfter(before, hers[other]) }],
    ...(isEnqueue ? [] : ofItems),
  ];
}

import { frontIsBefore, hasRear, rearIsFree, sizeOffset } from '../../../core/structures/convention.js';
import { isLinear, itemsOf, numberOf } from '../../../core/structures/queue.js';
import { hasStep } from '../../../core/structures/steps.js';
import { isAddition } from '../../../core/structures/structure.js';
import { slotAfter, slotBefore, slotZero } from '../arithmetic.js';
import { type DrillQueue, wasRefused } from '../drill.js';
import { lineOf, type TraceRow, trueLine } from './cells.js';
import { type KnownMistake, type RowToMark, type TraceRules, unchanged } from './row.js';

type Row = RowToMark<DrillQueue>;

/** Which pointer a row's operation moves, and how. */
function moveIn({ operation: { name }, before }: Row) {
  const isBack = name === 'addFirst' || name === 'removeLast';
  const [moving, other] =
    name === 'enqueue' || name === 'removeLast' ? (['kk', 'pk'] as const) : (['pk', 'kk'] as const);
  const step = (slot: number) => (isBack ? slotBefore : slotAfter)(before, slot);
  return { adds: isAddition(name), isBack, moving, other, step, way: isBack ? -1 : 1 };
}

/** What the operation does to her line when nothing stops it. With `size` 0 or 1, a queue that resets does more. */
function carriedOut(row: Row, size: number): TraceRow {
  const { operation, before, hers, herItems } = row;
  const { adds, isBack, moving, step } = moveIn(row);
  const resets = before.convention.fullTest === 'reset';
  const [first, none] = [numberOf(before, 0), numberOf(before, -1)];
  const moved = { ...hers, slot: trueLine(operation).slot, [moving]: step(hers[moving]) };
  if (!adds) {
    const pointers = resets && size === 1 && { pk: none, kk: none };
    return { ...moved, ...pointers, item: herItems.at(isBack ? -1 : 0) ?? '', size: hers.size - 1 };
  }
  const started = resets && size === 0 && { pk: first, ...(isBack && { kk: first }) };
  const entered = hasStep(operation.steps, 'queue.enter') && { kk: operation.queue.kk };
  return { ...moved, ...started, ...entered, item: '', size: hers.size + 1 };
}

/** Whether the operation would be stopped, if her line were true. */
function seemsStopped({ operation, before, hers }: Row): boolean {
  const n = before.slots.length;
  if (!isAddition(operation.name)) return hers.size <= 0;
  if (before.overflow !== 'refuse') return false;
  if (isLinear(before)) return hers.kk >= numberOf(before, rearIsFree(before.convention) ? n : n - 1);
  return hers.size >= before.holds;
}

/** The size that her own two pointers give, if they are not the true ones. */
function sizeFromPointers({ operation: { queue } }: Row, { pk, kk }: TraceRow): Partial<TraceRow> {
  if (!hasRear(queue.convention) || (pk === queue.pk && kk === queue.kk)) return {};
  return { size: (kk - pk + sizeOffset(queue.convention) + queue.slots.length) % queue.slots.length };
}

function linesFromHers(row: Row): TraceRow[] {
  const { operation, before, hers } = row;
  const { adds, isBack, moving, step } = moveIn(row);
  const wasStopped = wasRefused(operation);
  // After a doubling, a halving or an overwrite, nothing follows by a single step.
  if (!wasStopped && (hasStep(operation.steps, 'queue.full') || hasStep(operation.steps, 'queue.sparse'))) {
    return [{ ...trueLine(operation), size: hers.size + operation.queue.size - before.size }];
  }
  const asItWas = wasStopped ? unchanged(row) : carriedOut(row, before.size);
  const asItSeems = seemsStopped(row) ? unchanged(row) : carriedOut(row, hers.size);
  if (wasStopped && seemsStopped(row)) return [asItWas];

  const done = wasStopped ? asItSeems : asItWas;
  const end = isBack ? 'kk' : 'pk';
  const movesFirst = isBack ? rearIsFree(before.convention) : frontIsBefore(before.convention);
  const atHerEnd = lineOf(before, before.slots[(movesFirst ? step(hers[end]) : hers[end]) - numberOf(before)]).item;
  const isPastEnd = !isBack && hers[moving] >= numberOf(before, before.slots.length);
  const hasMissedReset = before.front < 0 && hers.pk !== before.pk;
  return [
    asItWas,
    asItSeems,
    hasMissedReset && adds ? carriedOut(row, NaN) : done,
    { ...done, item: atHerEnd || done.item },
    // A pointer that has run off the end may well keep going.
    { ...done, [moving]: isPastEnd ? hers[moving] + 1 : done[moving] },
  ];
}

function knownMistakes(row: Row, typed: TraceRow): KnownMistake[] {
  const { operation, before, hers } = row;
  const { adds, isBack, moving, other, step, way } = moveIn(row);
  const done = carriedOut(row, before.size);
  const plain = carriedOut(row, NaN);

  if (wasRefused(operation)) {
    const missed: KnownMistake = [adds ? 'missedFull' : 'missedEmpty', { ...plain, item: typed.item }];
    const pastEnd = numberOf(before, rearIsFree(before.convention) ? 1 : 0);
    return isLinear(before) && adds ? [missed, ['wrappedLinear', { ...done, kk: pastEnd }]] : [missed];
  }

  const items = itemsOf(before).map((item) => lineOf(before, item).item);
  const ofItems: KnownMistake[] = [
    [isBack ? 'wrongEnd' : 'tookNewest', { ...done, item: items.at(isBack ? 0 : -1) ?? '' }],
    ['skippedItem', { ...done, item: items.at(isBack ? -2 : 1) ?? done.item }],
  ];
  const [zero = NaN, noSlotZero] = slotZero(before);
  const ofResize = hasStep(operation.steps, 'queue.sparse') ? 'forgotHalving' : 'forgotDoubling';
  const jump = adds ? 'forgotStart' : 'forgotReset';
  // A pointer that moves before the write takes the slot with it.
  const to = (slot: number) => ({
    ...done,
    [moving]: slot,
    slot: done.slot === `${done[moving]}` ? `${slot}` : done.slot,
  });
  const unwrapped: KnownMistake = [isBack ? 'forgotWrapBack' : 'forgotWrap', to(hers[moving] + way)];
  const onwards: KnownMistake[] = isBack ? [['steppedOn', to(slotAfter(before, hers[moving]))]] : [];
  return [
    [hasStep(operation.steps, 'queue.resize') ? ofResize : jump, plain],
    isLinear(before) ? ['wrappedLinear', { ...done, [moving]: numberOf(before, 0) }] : unwrapped,
    [noSlotZero, { ...done, [moving]: zero }],
    ...onwards,
    [isBack ? 'forgotStepBack' : 'forgotToMove', { ...done, [moving]: hers[moving] }],
    ['forgotSize', { ...done, size: hers.size }],
    [adds ? 'calledFull' : 'calledEmpty', unchanged(row)],
    [isBack ? 'wrongEnd' : 'swappedPointers', { ...done, [moving]: hers[moving], [other]: step(hers[other]) }],
    ...(adds ? [] : ofItems),
  ];
}

export const QUEUE_RULES: TraceRules<DrillQueue> = {
  soundLines: (row, typed) => [...linesFromHers(row), sizeFromPointers(row, typed)],
  knownMistakes,
};

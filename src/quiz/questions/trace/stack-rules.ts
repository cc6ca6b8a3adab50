import type { ArrayStack } from '../../../core/structures/array-stack.js';
import { numberOf } from '../../../core/structures/queue.js';
import { wasRefused } from '../drill.js';
import { lineOf, type TraceRow, trueLine } from './cells.js';
import { type KnownMistake, type RowToMark, type TraceRules, unchanged } from './row.js';

type Row = RowToMark<ArrayStack<unknown>>;

const wayOf = ({ operation }: Row) => (operation.name === 'push' ? 1 : -1);

/** What the operation does to her line when nothing stops it. */
function carriedOut(row: Row): TraceRow {
  const { hers, herItems, operation } = row;
  const way = wayOf(row);
  const item = way > 0 ? '' : (herItems.at(-1) ?? '');
  return { ...hers, item, slot: trueLine(operation).slot, kk: hers.kk + way, size: hers.size + way };
}

function soundLines(row: Row, typed: TraceRow): Partial<TraceRow>[] {
  const { operation, before, hers } = row;
  const { queue } = operation;
  const seemsStopped = wayOf(row) > 0 ? hers.size >= before.slots.length : hers.size <= 0;
  const herTop = hers.kk - numberOf(before) - 1 - before.topWhenEmpty;
  return [
    wasRefused(operation) ? unchanged(row) : carriedOut(row),
    seemsStopped ? unchanged(row) : carriedOut(row),
    { item: lineOf(before, before.slots[herTop]).item || undefined },
    typed.kk === queue.kk ? {} : { size: typed.kk - queue.kk + queue.size },
  ];
}

function knownMistakes(row: Row, typed: TraceRow): KnownMistake[] {
  const { operation, before, hers, herItems } = row;
  const way = wayOf(row);
  const done = carriedOut(row);
  if (wasRefused(operation)) return [[way > 0 ? 'missedOverflow' : 'missedUnderflow', { ...done, item: typed.item }]];

  const isLast = before.convention.marks === 'last';
  const ofPush: KnownMistake[] = [
    [isLast ? 'moveThenWrite' : 'writeThenMove', { ...done, slot: `${isLast ? hers.kk : done.kk}` }],
  ];
  const ofPop: KnownMistake[] = [
    ['tookOldest', { ...done, item: herItems[0] ?? '' }],
    ['underTop', { ...done, item: herItems.at(-2) ?? done.item }],
  ];
  return [
    ['forgotTop', { ...done, kk: hers.kk }],
    ['topIsNotSize', { ...done, kk: done.size }],
    ['topIsNotSize', { ...done, size: done.kk }],
    ['topWrongWay', { ...done, kk: hers.kk - way }],
    ['forgotSize', { ...done, size: hers.size }],
    ['whyStack', unchanged(row)],
    ...(way > 0 ? ofPush : ofPop),
  ];
}

export const STACK_RULES: TraceRules<ArrayStack<unknown>> = { soundLines, knownMistakes };

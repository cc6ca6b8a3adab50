import { actionOf } from '../../../core/input/ops.js';
import type { LinkedList } from '../../../core/structures/linked-list.js';
import { numberOf } from '../../../core/structures/queue.js';
import { isAddition } from '../../../core/structures/structure.js';
import { wasRefused } from '../drill.js';
import { lineOf, type TraceRow, trueLine } from './cells.js';
import { type KnownMistake, type RowToMark, type TraceRules, unchanged } from './row.js';

type List = LinkedList<unknown>;
type Row = RowToMark<List>;

/** The place that a row's operation works at, in a list of this size. */
function placeIn({ operation, before }: Row, size: number): number {
  const { place = 0 } = actionOf(operation.op, before);
  if (operation.name === 'enqueue') return size;
  return operation.name === 'removeLast' ? size - 1 : place;
}

const itemsIn = ({ items = '' }: TraceRow) => items.split(' ').filter(Boolean);

/** Her line, once the operation is done at some place of her own list. `replaces` items make way for a new one. */
function doneAt(row: Row, place: number, replaces = 0): TraceRow {
  const { operation, before, hers } = row;
  const items = itemsIn(hers);
  const added = lineOf(before, actionOf(operation.op, before).item).item;
  const adds = isAddition(operation.name);
  const [removed = ''] = adds ? items.splice(place, replaces, added) : items.splice(place, 1);
  return { ...hers, item: adds ? '' : removed, items: items.join(' '), size: items.length };
}

export const LIST_RULES: TraceRules<List> = {
  soundLines: (row) => [doneAt(row, placeIn(row, itemsIn(row.hers).length))],

  knownMistakes(row) {
    const { name } = row.operation;
    const { length } = itemsIn(row.hers);
    const place = placeIn(row, length);
    const done = doneAt(row, place);
    const ofAddition: KnownMistake[] = isAddition(name) ? [['overwroteNode', doneAt(row, place, 1)]] : [];
    const rest = itemsIn(done).slice(0, place + Number(isAddition(name)));
    const ofPlace: KnownMistake[] =
      name === 'insert' || name === 'remove'
        ? [
            ['fromZero', doneAt(row, Math.max(0, place - 1))],
            ['wentPastPlace', doneAt(row, place + 1)],
          ]
        : [['wrongEnd', doneAt(row, place > 0 ? 0 : length - Number(!isAddition(name)))]];
    return [...ofPlace, ...ofAddition, ['droppedRest', { ...done, items: rest.join(' '), size: rest.length }]];
  },
};

const isFirst = (row: Row) => !row.before.design.hasSentinel && placeIn(row, row.before.size) === 0;

/** A slot's link before the row, as the table numbers it. */
const linkOf = ({ before }: Row, slot: number) => numberOf(before, before.nodes[slot - numberOf(before)]?.next ?? NaN);

export const TABLE_RULES: TraceRules<List> = {
  soundLines(row, typed) {
    const { operation, hers } = row;
    const slot = Number(typed.slot || NaN);
    if (wasRefused(operation)) return [unchanged(row)];
    if (!isAddition(operation.name))
      return [{ next: `${hers.kk}`, kk: slot, pk: isFirst(row) ? linkOf(row, slot) : hers.pk }];
    return [
      {
        slot: `${hers.kk}`,
        kk: linkOf(row, slot),
        ...(isFirst(row) ? { next: `${hers.pk}`, pk: slot } : { pk: hers.pk }),
      },
    ];
  },

  knownMistakes(row, typed) {
    const { operation, before, hers, herItems } = row;
    const adds = isAddition(operation.name);
    if (wasRefused(operation)) return [[adds ? 'missedNoSlot' : 'missedNoNode', typed]];

    const done = trueLine(operation);
    const slot = Number(done.slot);
    const place = placeIn(row, before.size);
    const ofBoth: KnownMistake[] = [
      [isFirst(row) ? 'forgotFront' : 'movedFront', { ...done, pk: isFirst(row) ? hers.pk : slot }],
      ['placeIsNotSlot', { ...done, slot: `${numberOf(before, place)}` }],
      ['forgotSize', { ...done, size: before.size }],
    ];
    if (adds) {
      const lowest = numberOf(
        before,
        before.freeSlots.reduce((a, b) => Math.min(a, b)),
      );
      return [
        ['ignoredFreeList', { ...done, slot: `${lowest}` }],
        ['forgotFree', { ...done, kk: hers.kk }],
        ['keptFreeLink', { ...done, next: `${linkOf(row, slot)}` }],
        ['countedOn', { ...done, kk: slot + 1 }],
        ['countedOn', { ...done, next: `${slot + 1}` }],
        ...ofBoth,
      ];
    }
    return [
      ['forgotToFree', { ...done, kk: hers.kk, next: `${linkOf(row, slot)}` }],
      ['lostFreeList', { ...done, next: `${numberOf(before, -1)}` }],
      ['countedOn', { ...done, pk: isFirst(row) ? slot + 1 : done.pk }],
      ['fromZero', { ...done, item: herItems[place - 1] ?? done.item }],
      ['placeIsNotSlot', { ...done, item: lineOf(before, before.nodes[place]?.item).item || done.item }],
      ...ofBoth,
    ];
  },
};

// The array queue of any textbook, in the real languages; and a deque's other two methods, in pseudocode too.
import { frontIsBefore, hasRear, rearIsFree } from '../../../core/structures/convention.js';
import { doublesWhenFull } from '../../../core/structures/queue.js';
import { hasCountOrFlag, type QueueSpec } from './spec.js';
import type { Block } from './syntax.js';
import type { Tag } from './template.js';

/** With the planted bug, a pointer does not wrap. */
export function advance({ bug, syntax, formulas }: QueueSpec, pointer: 'pk' | 'kk'): string {
  const tag = pointer === 'pk' ? 'queue.front' : 'queue.rear';
  if (bug === 'no-modulo') return syntax.set(pointer, `${pointer} + 1`, tag, 'bug');
  return syntax.set(pointer, pointer === 'pk' ? formulas.nextPk : formulas.nextKk, tag);
}

function size({ fullTest, isUsual, bug, formulas, syntax: { when, returns } }: QueueSpec): Block {
  if (bug === 'negative-size') return returns('kk - pk', 'bug');
  if (isUsual) return [when('kk < pk', returns('kk + n - pk')), returns('kk - pk')];
  return [
    fullTest === 'flag' && when('isFull()', returns('n')),
    fullTest === 'reset' && when('isEmpty()', returns('0')),
    returns(formulas.size),
  ];
}

export function whenFull({ overflow, syntax: { when, call, returns } }: QueueSpec, tag: Tag = 'queue.full'): Block {
  const grow = call(overflow === 'resize' ? 'resize(2 * n)' : 'grow()');
  return overflow !== 'overwrite' && when('isFull()', doublesWhenFull(overflow) ? grow : returns(), false, tag);
}

export const whenSparse = ({ overflow, syntax: { when, call, half } }: QueueSpec, tag: Tag = 'queue.sparse'): Block =>
  overflow === 'resize' && when('size() > 0 and 4 * size() <= n', call(`resize(${half('n')})`), false, tag);

/** `pointers` are the pointers' new values. The last of them is the line that the step lights. */
export function resize(spec: QueueSpec, pointers: [name: string, value: string][]): Block {
  const { method, declare, newArray, loop, set } = spec.syntax;
  const { plusBase, nth } = spec.formulas;
  const [head, length, copy] =
    spec.overflow === 'resize' ? ['resize(int m)', 'm', 'copy'] : ['grow()', '2 * n', 'bigger'];
  if (!doublesWhenFull(spec.overflow)) return false;
  return method('void', head, [
    declare('int', 'total', 'size()'),
    declare('Item[]', copy, newArray('Item', length + plusBase)),
    loop(
      'total',
      set(`${copy}[i${plusBase}]`, spec.language === 'pseudocode' ? `slots[${nth}]` : 'at(i)', 'queue.copy'),
    ),
    set('slots', copy),
    set('n', length),
    pointers.map(([name, value], place) =>
      place < pointers.length - 1 ? set(name, value) : set(name, value, 'queue.resize'),
    ),
  ]);
}

export function pointersAfterResize(spec: QueueSpec): [name: string, value: string][] {
  const front: [string, string] = ['pk', spec.formulas.grownPk];
  return hasRear(spec) ? [front, ['kk', `total${spec.formulas.toRear}`]] : [front];
}

function enqueue(spec: QueueSpec): string {
  const { method, when, set } = spec.syntax;
  const { base, written, stored, added } = spec.formulas;
  const writesFirst = rearIsFree(spec);
  return method('void', 'enqueue(Item item)', [
    whenFull(spec),
    spec.fullTest === 'reset' && when('isEmpty()', set('pk', base, 'queue.start')),
    writesFirst && set(`slots[${written}]`, 'item', 'queue.write', 'queue.full'),
    hasRear(spec) && advance(spec, 'kk'),
    !writesFirst && set('slots[kk]', 'item', 'queue.write'),
    hasCountOrFlag(spec) && set(stored, added, 'queue.added'),
  ]);
}

/** Pseudocode has no chain of assignments. */
const setBoth = ({ syntax: { set, spell }, language }: QueueSpec, value: string, tag: Tag) =>
  language === 'pseudocode'
    ? `${set('pk', value)}, ${set('kk', value, tag)}`
    : `${spell('pk')} = ${set('kk', value, tag)}`;

function dequeue(spec: QueueSpec): string {
  const { method, when, set, declare, returns } = spec.syntax;
  const { startPk, stored, removed } = spec.formulas;
  const move = advance(spec, 'pk');
  return method('Item', 'dequeue()', [
    spec.isAlone && when('isEmpty()', returns('nothing', 'queue.empty')),
    frontIsBefore(spec) && move,
    declare('Item', 'item', 'slots[pk]', 'queue.read'),
    !frontIsBefore(spec) &&
      (spec.fullTest === 'reset' ? when('pk == kk', setBoth(spec, startPk, 'queue.reset'), move) : move),
    hasCountOrFlag(spec) && set(stored, removed, 'queue.removed'),
    whenSparse(spec),
    returns('item'),
  ]);
}

function addFirst(spec: QueueSpec): string {
  const { method, when, set } = spec.syntax;
  const { base, backPk, startKk, lastSlot, stored, added } = spec.formulas;
  // With no test, a full queue is met on the first line that there is.
  const move = set('pk', backPk, 'queue.front:addFirst', 'queue.full:addFirst');
  const startsOutside = spec.marks === 'last' && spec.fullTest === 'count';
  return method('void', 'addFirst(Item item)', [
    whenFull(spec, 'queue.full:addFirst'),
    startsOutside && when(`kk == ${startKk}`, set('kk', lastSlot, 'queue.enter')),
    !frontIsBefore(spec) &&
      (spec.fullTest === 'reset' ? when('isEmpty()', setBoth(spec, base, 'queue.reset:addFirst'), move) : move),
    set('slots[pk]', 'item', 'queue.write:addFirst'),
    frontIsBefore(spec) && move,
    hasCountOrFlag(spec) && set(stored, added, 'queue.added:addFirst'),
  ]);
}

function removeLast(spec: QueueSpec): string {
  const { method, when, set, declare, returns } = spec.syntax;
  const { startPk, backKk, final, stored, removed } = spec.formulas;
  const move = hasRear(spec) && set('kk', backKk, 'queue.rear:removeLast');
  const reset = setBoth(spec, startPk, 'queue.reset:removeLast');
  return method('Item', 'removeLast()', [
    when('isEmpty()', returns('nothing', 'queue.empty:removeLast')),
    rearIsFree(spec) && move,
    declare('Item', 'item', `slots[${final}]`, 'queue.read:removeLast'),
    !rearIsFree(spec) && (spec.fullTest === 'reset' ? when('pk == kk', reset, move) : move),
    hasCountOrFlag(spec) && set(stored, removed, 'queue.removed:removeLast'),
    whenSparse(spec, 'queue.sparse:removeLast'),
    returns('item'),
  ]);
}

export const otherEnds = (spec: QueueSpec): string[] => (spec.hasBothEnds ? [addFirst(spec), removeLast(spec)] : []);

export function ring(spec: QueueSpec): string {
  const { method, returns, when, newArray } = spec.syntax;
  const { startPk, startKk, stored, isEmpty, isFull, nth, first, plusBase } = spec.formulas;
  const peek = [
    when('isEmpty()', returns('nothing', 'queue.empty:peek')),
    returns(`slots[${first}]`, 'queue.look:peek'),
  ];
  return spec.syntax.class(
    spec.hasBothEnds ? 'Deque' : 'Queue',
    [
      ['int', 'n', `${spec.capacity}`],
      ['Item[]', 'slots', newArray('Item', `n${plusBase}`)],
      ['int', 'pk', startPk],
      hasRear(spec) && ['int', 'kk', startKk],
      hasCountOrFlag(spec) && ['int', stored, '0'],
    ],
    [
      method('boolean', 'isEmpty()', returns(isEmpty, 'queue.look:isEmpty')),
      method('boolean', 'isFull()', returns(isFull, 'queue.look:isFull')),
      method('Item', 'at(int i)', returns(`slots[${nth}]`)),
      method('int', 'size()', size(spec)),
      resize(spec, pointersAfterResize(spec)),
      enqueue(spec),
      dequeue(spec),
      ...otherEnds(spec),
      spec.isAlone && method('Item', 'peek()', peek),
    ],
  );
}

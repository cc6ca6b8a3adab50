import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CountedRing } from '../../src/core/structures/counted-ring.js';
import { Deque } from '../../src/core/structures/deque.js';
import { Log } from '../../src/core/structures/log.js';
import { itemsOf, placeOf } from '../../src/core/structures/queue.js';
import { RingQueue } from '../../src/core/structures/ring-queue.js';
import { ShiftedArray } from '../../src/core/structures/shifted-array.js';
import { checkProperty } from './property.js';

const capacities = fc.integer({ min: 2, max: 9 });
/** True enqueues, false dequeues. */
const operations = fc.array(fc.constantFrom(true, true, false), { maxLength: 60, size: 'max' });

/** Runs the operations on a queue and on a plain array. `whenFull` is what the array does at `room` items. */
function compare(queue, ops, reach, room = Infinity, whenFull = undefined) {
  let array = [];
  for (const [item, isEnqueue] of ops.entries()) {
    const { pk, kk } = queue;
    const capacity = queue.slots.length;
    if (isEnqueue) {
      reach('an enqueue when full', array.length === room);
      queue.enqueue(item);
      reach('a wrap', queue.kk < kk && queue.slots.length === capacity);
      reach('a doubling', queue.slots.length === 2 * capacity);
      reach('a doubling while wrapped', queue.slots.length === 2 * capacity && pk > 0 && kk > 0 && kk <= pk);
      array = array.length === room ? whenFull(array, item) : [...array, item];
    } else if (array.length > 0 || queue.storage.name !== 'ring' || queue.overflow !== 'overwrite') {
      reach('a dequeue when empty', array.length === 0);
      reach('a dequeue from several', array.length > 1);
      expect(queue.dequeue()).toBe(array.shift());
    }
    expect(itemsOf(queue)).toEqual(array);
    const places = Array.from(queue.slots, (_, slot) => placeOf(queue, slot));
    expect(places).toEqual(Array.from(queue.slots, (held) => array.indexOf(held)));
  }
}

const filled = (queue, items) => {
  for (const item of items) queue.enqueue(item);
  return queue;
};

describe('against a plain array', () => {
  test.each([
    ['ring', 'grow', RingQueue, () => Infinity],
    ['ring', 'refuse', RingQueue, (n) => n - 1, (array) => array],
    ['ring', 'overwrite', RingQueue, (n) => n - 1, () => []],
    ['counted ring', 'grow', CountedRing, () => Infinity],
    ['counted ring', 'refuse', CountedRing, (n) => n, (array) => array],
    ['counted ring', 'overwrite', CountedRing, (n) => n, (array, item) => [...array.slice(1), item]],
  ])('%s under %s', (_, overflow, Ring, roomIn, whenFull) => {
    const growing = { 'a doubling': 30, 'a doubling while wrapped': 20 };
    const floors = {
      'a wrap': 25,
      'a dequeue from several': 25,
      ...(overflow === 'grow' ? growing : { 'an enqueue when full': 30 }),
      // An overwriting ring cannot tell that it is empty, so it is never asked.
      ...(Ring === RingQueue && overflow === 'overwrite' ? {} : { 'a dequeue when empty': 20 }),
    };
    checkProperty({ given: [capacities, operations], floors }, (n, ops, reach) => {
      const ring = new Ring(n, overflow, new Log());
      compare(ring, ops, reach, roomIn(n), whenFull);
      expect((ring.pk + ring.size) % ring.slots.length).toBe(ring.kk);
    });
  });

  test.each([
    ['deque', Deque],
    ['shifted array', ShiftedArray],
  ])('%s', (_, Queue) => {
    const floors = { 'a dequeue from several': 40, 'a dequeue when empty': 20 };
    checkProperty({ given: [operations], floors }, (ops, reach) => compare(new Queue(new Log()), ops, reach));
  });
});

test('a slot keeps its value after it is read', () => {
  const ring = filled(new RingQueue(4, 'refuse', new Log()), 'AB');
  ring.dequeue();
  expect(ring).toMatchObject({ pk: 1, kk: 2, size: 1, slots: ['A', 'B', undefined, undefined] });
});

test.each([
  [RingQueue, 'CDE'],
  [CountedRing, 'CDEF'],
])('growing doubles the array and unwraps the items to slot 0 (%#)', (Ring, more) => {
  const ring = filled(new Ring(4, 'grow', new Log()), 'AB');
  ring.dequeue();
  filled(ring, more);
  expect(ring.slots.join('')).toBe(`B${more}`);
  expect([ring.pk, ring.kk, ring.slots.length]).toEqual([0, more.length + 1, 8]);
});

test('under overwrite, a ring that seems empty still reads slot pk', () => {
  const ring = filled(new RingQueue(3, 'overwrite', new Log()), 'ABC');
  expect([ring.size, ring.dequeue(), ring.size]).toEqual([0, 'A', 2]);
});

test('an enqueue costs a ring one write, and a shifted array one for each item', () => {
  const [ringLog, shiftLog] = [new Log(), new Log()];
  filled(new RingQueue(9, 'grow', ringLog), 'ABCD');
  expect(filled(new ShiftedArray(shiftLog), 'ABCD').slots.join('')).toBe('DCBA');
  expect([ringLog.writes, shiftLog.writes]).toEqual([4, 1 + 2 + 3 + 4]);
});

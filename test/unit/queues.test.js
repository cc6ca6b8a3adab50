import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CountedRing } from '../../src/structures/counted-ring.js';
import { Deque } from '../../src/structures/deque.js';
import { Log } from '../../src/structures/log.js';
import { itemsOf, placeOf } from '../../src/structures/queue.js';
import { RingQueue } from '../../src/structures/ring-queue.js';
import { ShiftedArray } from '../../src/structures/shifted-array.js';

const capacities = fc.integer({ min: 2, max: 9 });
/** True enqueues, false dequeues. */
const operations = fc.array(fc.constantFrom(true, true, false), { maxLength: 60, size: 'max' });

/** Runs the operations on a queue and on a plain array. `whenFull` is what the array does at `room` items. */
function compare(queue, ops, room = Infinity, whenFull = undefined) {
  let array = [];
  for (const [item, isEnqueue] of ops.entries()) {
    if (isEnqueue) {
      queue.enqueue(item);
      array = array.length === room ? whenFull(array, item) : [...array, item];
    } else if (array.length > 0 || queue.kind !== 'ring' || queue.overflow !== 'overwrite') {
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
    fc.assert(
      fc.property(capacities, operations, (n, ops) => {
        const ring = new Ring(n, overflow, new Log());
        compare(ring, ops, roomIn(n), whenFull);
        expect((ring.pk + ring.size) % ring.slots.length).toBe(ring.kk);
      }),
    );
  });

  test.each([Deque, ShiftedArray])('$name', (Queue) => {
    fc.assert(fc.property(operations, (ops) => compare(new Queue(new Log()), ops)));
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

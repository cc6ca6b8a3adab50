// The finder is shown what the kit's own queues do, a line at a time, and must never claim other items than theirs.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ArrayInference } from '../../src/coding/structures/arrays/inference.js';
import { readArray } from '../../src/coding/structures/arrays/reading.js';
import { ArrayTrace, NumberTrace } from '../../src/coding/structures/arrays/trace.js';
import { SourceUsage } from '../../src/coding/structures/usage.js';
import { range } from '../../src/core/structures/bounds.js';
import { conventionOf, hasRear } from '../../src/core/structures/convention.js';
import { Log } from '../../src/core/structures/log.js';
import { itemsOf } from '../../src/core/structures/queue.js';
import { TextbookQueue } from '../../src/core/structures/textbook-queue.js';

const CONVENTIONS = [
  ...['next', 'before'].flatMap((marks) => ['spare', 'count', 'linear'].map((test) => `${marks} ${test}`)),
  ...['spare', 'count', 'reset', 'linear'].map((test) => `last ${test}`),
  'outside count',
  'front-only count',
].flatMap((words) => [words, `${words} 1-based`]);

/** No name says what it is for. */
const codeFor = (convention, hasBothEnds) => `${hasBothEnds ? 'a[p] = x; x = a[q];' : ''}
  x = a[p]; p = (p + 1) % N; c++; c--;
  ${hasRear(convention) ? 'a[q] = x; q = (q + 1) % N;' : 'a[(p + c) % N] = x;'}`;

/** A queue whose every step is traced as a line. The array is longer than the ring by `spare` slots. */
function traced(words, capacity, spare, hasBothEnds) {
  const convention = conventionOf(words);
  const { base } = convention;
  const queue = new TextbookQueue(capacity, 'refuse', new Log(), convention, hasBothEnds);
  const usage = new SourceUsage(codeFor(convention, hasBothEnds));
  const array = new ArrayTrace('a');
  const [front, rear, count] = ['p', 'q', 'c'].map((name) => new NumberTrace(name));
  const numbers = [front, ...(hasRear(convention) ? [rear] : []), ...(queue.stored === 0 ? [count] : [])];
  const placement = { address: 0, length: capacity + base + spare, slotSize: 1 };
  const inference = new ArrayInference(array, usage);
  let time = 0;
  array.place(time, placement);
  for (const number of numbers) number.note(time, 0);
  front.note(++time, queue.pk);
  rear.note(++time, queue.kk);

  const MOVES = { front: [front], start: [front], rear: [rear], enter: [rear], reset: [front, rear] };
  function trace({ label, slot, to }) {
    const name = label.replace('queue.', '');
    if (name === 'write') array.note(++time, new Set([slot + base]));
    if (name === 'added' || name === 'removed') count.note(++time, to);
    for (const number of MOVES[name] ?? []) number.note(++time, to + base);
  }
  return {
    queue,
    perform: (operation, item) => queue.log.record(() => queue.perform({ operation, item })).forEach(trace),
    read() {
      inference.update(numbers);
      const { inUse, length, base: from, fault } = readArray(inference, { time, placement, usage }) ?? {};
      const slotOf = (place) => ((inUse.first + place * inUse.direction + length) % length) + from - base;
      return { fault, items: inUse && range(0, inUse.size).map((place) => queue.slots[slotOf(place)]) };
    },
  };
}

const runs = (operations) =>
  fc.record({
    capacity: fc.integer({ min: 3, max: 7 }),
    spare: fc.constantFrom(0, 0, 3),
    operations: fc.array(fc.constantFrom(...operations), { minLength: 10, maxLength: 40 }),
  });

describe.each(CONVENTIONS)('%s', (words) => {
  // Such a front begins at the ring's end. Unless that is the array's end, the run may leave its items open for a while.
  const mayBeOpen = (spare) => words.startsWith('outside') && (spare > 0 || words.endsWith('1-based'));

  test('a queue is known after every operation, from its first item on', () => {
    fc.assert(
      fc.property(runs(['enqueue', 'enqueue', 'dequeue']), ({ capacity, spare, operations }) => {
        const { queue, perform, read } = traced(words, capacity, spare, false);
        ['enqueue', ...operations].forEach((operation, item) => {
          perform(operation, item);
          const { items = mayBeOpen(spare) && itemsOf(queue), fault } = read();
          expect({ items, fault }).toEqual({ items: itemsOf(queue), fault: undefined });
        });
      }),
      { numRuns: 25 },
    );
  });
});

describe.each(['next spare', 'next count', 'last count', 'last reset', 'before spare'])('%s', (words) => {
  test('a deque is known, once both its ends have been added to', () => {
    fc.assert(
      fc.property(runs(['enqueue', 'addFirst', 'dequeue', 'removeLast']), ({ capacity, operations }) => {
        const { queue, perform, read } = traced(words, capacity, 0, true);
        ['enqueue', 'enqueue', ...operations].forEach((operation, item) => {
          perform(operation, item);
          expect(read()).toEqual({ items: itemsOf(queue), fault: undefined });
        });
      }),
      { numRuns: 25 },
    );
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/core/engine/timeline.js';
import { readConvention } from '../../src/core/input/convention.js';
import { rethrow } from '../../src/core/input/input-error.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { range } from '../../src/core/structures/bounds.js';
import { Log } from '../../src/core/structures/log.js';
import { itemsOf } from '../../src/core/structures/queue.js';
import { RingQueue } from '../../src/core/structures/ring-queue.js';
import { createGame } from '../../src/entries/engine.js';
import { Standalone } from '../../src/figures/structure/standalone.js';
import { english } from '../../src/i18n/messages/game.js';
import { spell } from '../../src/i18n/phrase.js';
import { gameFrame } from '../../src/ui/frames/make-frame.js';
import { narrate } from '../../src/ui/views/narration.js';
import { CONVENTIONS, modelOf } from '../support/conventions.js';
import { checkProperty } from './property.js';

const queueOf = (raw) => readQueueSetup(raw, rethrow).queue;
const benchOf = (raw) => new Standalone(readQueueSetup(raw, rethrow));
const stateOf = ({ pk, kk, size, isFull, stored }) => ({ pk, kk, size, isFull, stored });
const told = (frame) => spell(narrate(frame, english), { pk: 'front', kk: 'rear' });

const capacities = fc.integer({ min: 2, max: 6 });
/** True enqueues, false dequeues. */
const operations = fc.array(fc.boolean(), { maxLength: 50, size: 'max' });

describe.each(CONVENTIONS)('%s', (convention) => {
  const isLinear = convention.includes('linear');

  test('is a plain list, with the pointers of its book', () => {
    const floors = { 'a refusal': 10, 'a dequeue when empty': 10, [isLinear ? 'full with free slots' : 'a wrap']: 10 };
    checkProperty({ given: [capacities, operations], runs: 50, floors }, (capacity, ops, reach) => {
      const [queue, model] = [queueOf({ capacity, convention }), modelOf(convention, capacity)];
      expect(stateOf(queue)).toEqual(model.state());
      for (const [item, isEnqueue] of ops.entries()) {
        reach('a refusal', isEnqueue && queue.isFull);
        reach('a dequeue when empty', !isEnqueue && queue.size === 0);
        if (isEnqueue) [queue, model].forEach((each) => each.enqueue(item));
        else expect(queue.dequeue()).toBe(model.dequeue());
        expect([itemsOf(queue), stateOf(queue)]).toEqual([model.list, model.state()]);
        reach('full with free slots', queue.isFull && queue.size < capacity);
      }
      reach('a wrap', queue.log.wraps > 0);
    });
  });

  test.skipIf(isLinear)('keeps its order as it doubles, and starts again at the first slot', () => {
    const given = [capacities, fc.array(fc.constantFrom(true, true, false), { maxLength: 30, size: 'max' })];
    checkProperty({ given, runs: 30, floors: { 'a doubling': 10 } }, (capacity, ops, reach) => {
      const queue = queueOf({ capacity, convention, overflow: 'grow' });
      const list = [];
      for (const [item, isEnqueue] of ops.entries()) {
        const { length } = queue.slots;
        if (isEnqueue) list.push(item);
        if (isEnqueue) queue.enqueue(item);
        else expect(queue.dequeue()).toBe(list.shift());
        expect(itemsOf(queue)).toEqual(list);
        reach('a doubling', queue.slots.length > length);
        if (queue.slots.length > length) expect(queue.slots.slice(0, list.length)).toEqual(list);
      }
    });
  });

  test('can be started in just those states that operations can reach', () => {
    const n = 4;
    const reached = new Set();
    // Every mix of enqueues and dequeues, up to two laps.
    for (const [laps, size] of range(0, 2 * n).flatMap((laps) => range(0, n + 1).map((size) => [laps, size]))) {
      for (const order of [`${'+-'.repeat(laps)}${'+'.repeat(size)}`, `+${'+-'.repeat(laps)}${'+'.repeat(size)}`]) {
        const model = modelOf(convention, n);
        for (const op of order) model[op === '+' ? 'enqueue' : 'dequeue']('X');
        const { pk, kk } = model.state();
        reached.add(`${pk} ${kk}: ${model.list.length}`);
      }
    }
    const accepted = new Set();
    for (const start of range(-2, n + 5).flatMap((pk) => range(-2, n + 5).map((kk) => `${pk} ${kk}`))) {
      for (const size of range(0, n + 2)) {
        const errors = [];
        const { queue } = readQueueSetup({ capacity: n, convention, start, items: 'X '.repeat(size) }, (error) =>
          errors.push(error),
        );
        if (errors.length === 0) accepted.add(`${queue.pk} ${queue.kk}: ${itemsOf(queue).length}`);
      }
    }
    expect([...accepted].sort()).toEqual([...reached].sort());
  });

  test('holds a snake as the usual ring does, until a linear one ends', () => {
    const options = { seed: 7, pilot: 'greedy', capacity: 9 };
    const [game, usual] = [createGame({ ...options, convention }), createGame(options)];
    const play = ({ body, food, score }) => ({ body, food, score });
    while (game.snapshot().tick < 60 && game.snapshot().status === 'alive') {
      [game, usual].forEach((each) => each.step());
      expect(play(game.snapshot())).toEqual(play(usual.snapshot()));
    }
    expect(game.snapshot()).toMatchObject(isLinear ? { status: 'broken', tick: 5 } : { status: 'alive', tick: 60 });
  });
});

test.each(['grow', 'refuse'])('under %s, “next spare” takes the very steps of the plain ring', (overflow) => {
  checkProperty({ given: [capacities, operations], floors: { 'a full queue': 20 } }, (capacity, ops, reach) => {
    const log = new Log();
    const [plain, textbook] = [new RingQueue(capacity, overflow, log), queueOf({ capacity, overflow })];
    const run = (queue) => () => ops.forEach((isEnqueue, item) => (isEnqueue ? queue.enqueue(item) : queue.dequeue()));
    const steps = log.record(run(plain));
    expect(textbook.log.record(run(textbook))).toEqual(steps);
    reach(
      'a full queue',
      steps.some(({ label }) => label === 'queue.full'),
    );
  });
});

test.each([
  ['last', 'last count'],
  ['before', 'before spare'],
  ['flag', 'next flag'],
  ['reset', 'last reset'],
  ['1-based', 'next spare 1-based'],
  ['1 Based, LINEAR, last', 'last linear 1-based'],
  ['“ｌａｓｔ　spare 1‑based”', 'last spare 1-based'],
  ['count+before+count', 'before count'],
])('the convention %j is %s', (typed, words) => {
  expect(readConvention(typed)).toBe(words);
});

test.each([
  [{ convention: 'last next' }, '“last” does not go with “next”'],
  [{ convention: 'count spare' }, '“count” does not go with “spare”'],
  [{ convention: 'last flag' }, '“last” does not go with “flag”'],
  [{ convention: 'reset before' }, '“reset” does not go with “before”'],
  [{ convention: 'circular' }, 'use one of next, last, before, outside, front-only, spare'],
  [{ convention: 'last', overflow: 'overwrite' }, 'only with convention = next spare'],
  [{ start: '8 3' }, 'the front, from 0 to 7, and the rear, from 0 to 7'],
  [{ start: '3' }, 'give the front'],
  [{ start: '1 2 3' }, 'give the front'],
  [{ start: '0 3', convention: '1-based' }, 'from 1 to 8'],
  [{ start: '-1 3', convention: 'reset' }, 'An empty queue starts at “-1 -1”'],
  [{ start: '5 3', convention: 'linear' }, 'never wraps round'],
  [{ start: '6 1', items: 'A B' }, 'a size of 3, not 2'],
  [{ start: '2 2', items: 'A', convention: 'count' }, 'a size of 0 | 8, not 1'],
  [{ capacity: 3, items: 'A B C' }, 'a size of 0–2, not 3'],
])('a queue of %j is refused: %s', (raw, message) => {
  expect(() => queueOf(raw)).toThrow(message);
});

test.each([
  [{ convention: 'last', structure: 'deque' }, 'structure = ring'],
  [{ convention: 'last', structure: 'counted-ring' }, 'structure = ring'],
  [{ convention: 'last', preset: 'digits' }, 'preset = classroom'],
  [{ convention: '1-based', overflow: 'overwrite' }, 'convention = next spare'],
  [{ convention: 'last', bug: 'swapped-index' }, 'convention = next spare'],
])('a game of %j is refused: it needs %s', (options, need) => {
  expect(() => createGame(options)).toThrow(need);
});

test.each([
  [{ capacity: 12, start: '11 4' }, 'B C D E . . . . . . . A'],
  [{ capacity: 4, start: '3, 0', items: 'Ann Bo', convention: 'last' }, 'Bo . . Ann'],
  [{ capacity: 4, start: '4 2', convention: 'before 1-based' }, 'A B . .'],
  [{ capacity: 3, start: '1 1', convention: 'flag' }, '. . .'],
  [{ capacity: 3, start: '1 1', items: 'X Y Z', convention: 'flag' }, 'Z X Y'],
  [{ capacity: 3, start: '1 0', convention: 'reset' }, 'C A B'],
  [{ capacity: 3, items: 'X Y', convention: 'before' }, '. X Y'],
])('a queue of %j has the slots %s', (raw, slots) => {
  expect(Array.from(queueOf(raw).slots, (item) => item ?? '.').join(' ')).toBe(slots);
});

test.each([
  ['next spare', '3 3', '+X', 'Wrote X to slot 3. rear wraps round to 0.'],
  ['last count', '0 -1', '+X', 'rear moves to 0. Wrote X to slot 0. count = 1.'],
  ['before flag 1-based', '4 1', '-', 'front wraps round to 1. Read A from slot 1. flag = 0.'],
  ['reset', '-1 -1', '+X', 'front moves to 0. rear moves to 0. Wrote X to slot 0.'],
  ['reset 1-based', '2 2', '-', 'Read A from slot 2. The queue is empty, so front = rear = 0.'],
  ['linear', '3 4', '+X', 'The last slot is written, so a linear queue is full for good. Free slots: 3.'],
])('in %s from %s, %s is told as “%s”', (convention, start, ops, story) => {
  expect(told(benchOf({ capacity: 4, convention, start, ops }).frame)).toBe(story);
});

test('a meal is told in the order of its steps, whichever comes first', () => {
  const timeline = new Timeline({ seed: 7, pilot: 'greedy', convention: 'last count' });
  while (timeline.program.score === 0) timeline.step(1);
  expect(told(gameFrame(timeline))).toMatch(
    /^The tail stays\. rear moves to (\d+)\. Wrote \S+ to slot \1\. count = 5\. Ate/,
  );
});

test('between two lines, the picture of a counted queue never takes in a slot that is not its own', () => {
  const bench = benchOf({ capacity: 3, convention: 'count', ops: '+A +B +C - - -' });
  const seen = [3, 6].flatMap((done) =>
    [1, 2, 3].map((line) => {
      bench.goTo(done, 'line', line);
      return `${itemsOf(bench.queue).join('')}/${bench.queue.stored}`;
    }),
  );
  expect(seen).toEqual(['AB/2', 'ABC/2', 'ABC/3', 'C/1', '/1', '/0']);
});

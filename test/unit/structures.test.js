import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatOf } from '../../src/core/input/formats.js';
import { rethrow } from '../../src/core/input/input-error.js';
import { parseOps } from '../../src/core/input/ops.js';
import { itemsOf } from '../../src/core/structures/queue.js';
import { hasStep, isWrap, stepsOf } from '../../src/core/structures/steps.js';
import { queueSlot, queueView } from '../../src/figures/queue/slots.js';
import { english } from '../../src/i18n/messages/game.js';
import { spell } from '../../src/i18n/phrase.js';
import { namesOf } from '../../src/ui/views/names.js';
import { narrate } from '../../src/ui/views/narration.js';
import { DEQUES, LISTS, press, STACKS, standaloneOf } from '../support/structures.js';
import { checkProperty, floorForEach } from './property.js';

/** What one word of `ops` does to a plain array that holds at most so many. It returns what the method would. */
function onArray(array, word, most, isStack) {
  const [, at, item] = /^(\w*)(?:\+(.+)|-)$/.exec(word);
  const last = array.length - (item ? 0 : 1);
  const place = { '': item || isStack ? last : 0, front: 0, rear: last }[at] ?? Number(at);
  if (place < 0 || place > last) return item ? false : undefined;
  if (!item) return array.splice(place, 1)[0];
  if (array.length === most) return false;
  array.splice(place, 0, item);
  return true;
}

/** Words of `ops`, each with an item of its own, in runs that mostly add or mostly remove. */
const wordsAt = (...places) =>
  fc
    .array(fc.tuple(fc.boolean(), fc.array(fc.constantFrom(...places), { maxLength: 8 })), {
      minLength: 3,
      maxLength: 8,
    })
    .map((runs) =>
      runs.flatMap(([adds, run], number) => run.map((at, place) => (adds ? `${at}+i${number}x${place}` : `${at}-`))),
    );

/** Each moment between two lines of the latest operation. */
function* linesOf(standalone) {
  const { done, steps } = standalone;
  for (let line = 1; line < steps.length; line++) {
    standalone.goTo(done, 'line', line);
    yield standalone.frame;
  }
  standalone.goTo(done);
}

const told = ({ frame }) => spell(narrate(frame, english), namesOf(frame, english));

function checkRoundTrip({ queue }) {
  const format = formatOf(queue);
  const written = format.write(queue);
  const again = format.read(written, rethrow).queue;
  expect([itemsOf(again), format.write(again), again.freeSlots]).toEqual([itemsOf(queue), written, queue.freeSlots]);
}

/** Between two lines, what is drawn as in use is what was there before the operation, or what is there after it. */
function checkLinesOfArray(standalone, before, after) {
  for (const frame of linesOf(standalone)) {
    const view = queueView(frame, {});
    const drawn = [...frame.queue.slots.keys()].map((slot) => queueSlot(view, slot));
    const inUse = drawn.filter(({ look }) => /live|head/.test(look)).map(({ value }) => value);
    expect([before.toSorted(), after.toSorted()]).toContainEqual(inUse.toSorted());
  }
}

test('a deque of any convention is a plain array, whether it refuses, grows or resizes', () => {
  const given = [
    fc.constantFrom(...DEQUES),
    fc.constantFrom('refuse', 'grow', 'resize'),
    fc.integer({ min: 2, max: 6 }),
    wordsAt('', 'front', 'rear'),
  ];
  const floors = floorForEach(['a wrap back', 'a refusal', 'a doubling', 'a halving'], 10);
  checkProperty({ given, runs: 200, floors }, (deque, overflow, capacity, words, reach) => {
    const standalone = standaloneOf({ ...deque, overflow, capacity });
    const most = overflow === 'refuse' ? capacity - Number(deque.convention.includes('spare')) : Infinity;
    const array = [];
    for (const word of words) {
      const before = [...array];
      expect(press(standalone, word)).toBe(onArray(array, word, most));
      const { queue, steps } = standalone;
      expect(itemsOf(queue)).toEqual(array);
      if (deque.convention.includes('count')) expect(queue.stored).toBe(array.length);
      expect(told(standalone)).not.toMatch(/undefined|Symbol/);
      reach(
        'a wrap back',
        stepsOf(steps, 'queue.front', 'queue.rear').some((step) => step.isBack && isWrap(step)),
      );
      reach('a refusal', word.includes('+') && before.length === most);
      for (const { from, to } of stepsOf(steps, 'queue.resize')) reach(to > from ? 'a doubling' : 'a halving');
      checkLinesOfArray(standalone, before, array);
    }
    checkRoundTrip(standalone);
  });
});

test('a stack of any convention is a plain array', () => {
  const given = [fc.constantFrom(...STACKS), fc.integer({ min: 2, max: 6 }), wordsAt('')];
  checkProperty(
    { given, floors: floorForEach(['an overflow', 'an underflow'], 20) },
    (stack, capacity, words, reach) => {
      const standalone = standaloneOf({ ...stack, capacity });
      const array = [];
      for (const word of words) {
        const before = [...array];
        expect(press(standalone, word)).toBe(onArray(array, word, capacity, true));
        expect(itemsOf(standalone.queue)).toEqual(array);
        const offset = Number(stack.convention.includes('1-based')) - Number(stack.convention.includes('last'));
        expect(standalone.queue.kk).toBe(array.length + offset);
        reach('an overflow', hasStep(standalone.steps, 'queue.full'));
        reach('an underflow', hasStep(standalone.steps, 'queue.empty'));
        checkLinesOfArray(standalone, before, array);
      }
      checkRoundTrip(standalone);
    },
  );
});

/** The pointers that are met by following one kind of link. */
function walk({ nodes }, from, link) {
  const met = [];
  for (let pointer = from; pointer !== -1 && met.length <= nodes.length; pointer = nodes[pointer][link])
    met.push(pointer);
  return met;
}

test('a list of any design is a plain array, and its links say so', () => {
  const given = [fc.constantFrom(...LISTS), wordsAt('', 'front', 'rear', '0', '1', '2', '4')];
  const floors = floorForEach(['a walk', 'no such place', 'no free slot', 'an empty list'], 15);
  checkProperty({ given, runs: 200, floors }, (design, words, reach) => {
    const standalone = standaloneOf(design);
    const dummies = Number(design.sentinel);
    const array = [];
    for (const word of words) {
      expect(press(standalone, word)).toBe(onArray(array, word, (design.capacity ?? Infinity) - dummies));
      const { queue: list, steps } = standalone;
      const pointers = walk(list, list.front, 'next');
      expect(pointers.slice(dummies).map((pointer) => list.nodes[pointer].item)).toEqual(array);
      expect(itemsOf(list)).toEqual(array);
      if (design.links === 'double') expect(walk(list, pointers.at(-1) ?? -1, 'prev').toReversed()).toEqual(pointers);
      if (design.storage) expect([...pointers, ...walk(list, list.free, 'next')].toSorted()).toEqual([0, 1, 2, 3, 4]);
      else expect(list.rear).toBe(pointers.at(-1) ?? -1);
      expect(told(standalone)).not.toMatch(/undefined|Symbol/);
      for (const [name, label] of [
        ['a walk', 'list.walk'],
        ['no such place', 'list.range'],
        ['no free slot', 'queue.full'],
        ['an empty list', 'queue.empty'],
      ]) {
        reach(name, hasStep(steps, label));
      }
      // A picture lays the nodes out by `order`, and hangs the unreachable ones below the rest.
      for (const { queue } of linesOf(standalone)) {
        expect(queue.order.filter((_, place) => !queue.unreachable.includes(place))).toEqual(
          walk(queue, queue.front, 'next'),
        );
      }
    }
    checkRoundTrip(standalone);
  });
});

test('`resize` doubles when full, halves at a quarter, and does not halve an empty queue', () => {
  const standalone = standaloneOf({ convention: 'count', capacity: 2, overflow: 'resize' });
  const lengthAfter = (word) => (press(standalone, word), standalone.queue.slots.length);
  expect('+A +B +C +D +E - - - - -'.split(' ').map(lengthAfter)).toEqual([2, 2, 4, 4, 8, 8, 8, 4, 2, 2]);
});

test.each([
  [{ convention: 'outside' }, [7, 0]],
  [{ convention: 'outside count 1-based', items: 'A B' }, [8, 3]],
  [{ convention: 'front only', start: '6 3' }, [6, 1]],
  [{ convention: 'front-only', start: '7', items: 'A B' }, [7, 1]],
  [{ convention: 'last count', ends: 'both', ops: 'front+A' }, [7, 7]],
  [{ convention: 'reset', ends: 'both', ops: 'front+A front+B' }, [7, 0]],
])('%j stands at %j', (attributes, pointers) => {
  const { pk, kk } = standaloneOf(attributes).queue;
  expect([pk, kk]).toEqual(pointers);
});

test('a table is laid out as `slots` says, and gives a freed slot to the next item', () => {
  const standalone = standaloneOf({ kind: 'list', storage: 'array', capacity: 6, items: 'A B C', slots: '3 0 5 4' });
  const links = () => standalone.queue.nodes.map(({ next }) => next);
  expect([standalone.queue.front, standalone.queue.free, links()]).toEqual([3, 4, [5, 2, -1, 0, 1, -1]]);
  press(standalone, '1-');
  expect(told(standalone)).toBe(
    'The node before is 3. next[3] becomes 5. Read B from slot 0. next[0] becomes 4. free moves to 0.',
  );
  press(standalone, '+X');
  expect([standalone.queue.free, links()]).toEqual([4, [-1, 2, -1, 5, 1, 0]]);
});

test.each([
  [{}, 'rear-', 3],
  [{ links: 'double' }, 'rear-', 0],
  [{}, '+X', 0],
  [{ storage: 'array' }, '+X', 4],
  [{}, '3+X', 2],
  [{ sentinel: true }, '3+X', 3],
])('a list of five with %j follows, for %s, %i links', (design, word, links) => {
  const standalone = standaloneOf({ kind: 'list', items: 'A B C D E', ...design });
  press(standalone, word);
  expect(stepsOf(standalone.steps, 'list.walk')).toHaveLength(links);
});

describe('typed operations', () => {
  test.each([
    'front+A rear- 2+B 2-',
    'Front+A, REAR-, 2+ B; 2-',
    'front＋A　rear－　２＋B　２−',
    '“front+A rear– 2+B 2–”',
  ])('%s', (text) => {
    expect(parseOps(text)).toEqual([
      { at: 'front', item: 'A' },
      { at: 'rear', item: null },
      { at: 2, item: 'B' },
      { at: 2, item: null },
    ]);
  });

  test('an item may be a number, or be called front', () => {
    expect(parseOps('+2 - +front - +A2+B')).toEqual(['2', null, 'front', null, 'A2', 'B']);
  });
});

test.each([
  [{ ops: 'front+A' }, '“front+A” needs a deque. Add ends="both".'],
  [{ ends: 'both', ops: '+A 1+B' }, '“1+B” needs a linked list.'],
  [{ ends: 'both', convention: 'linear' }, 'cannot be linear'],
  [{ ends: 'two' }, 'use one of usual, both'],
  [{ ops: '2 +A' }, '“2” is not an operation'],
  [{ convention: 'outside flag' }, '“outside” does not go with “flag”'],
  [{ convention: 'front-only', start: '8' }, 'give the front, from 0 to 7'],
  [{ convention: 'front-only', start: '2 3', items: 'A' }, 'a size of 3, not 1'],
  [{ kind: 'stack', ops: 'front-' }, 'changes only at its top'],
  [{ kind: 'stack', convention: 'before' }, 'use one of last, next, 1-based'],
  [{ kind: 'stack', convention: 'last next' }, 'does not go with'],
  [{ kind: 'stack', capacity: 2, items: 'A B C' }, '0–2, not 3'],
  [
    { kind: 'list', items: 'A B', ops: '0- 2+X' },
    '“2+X” names a place that is not there. At that point, the places run from 0 to 1.',
  ],
  [{ kind: 'list', capacity: 5 }, 'only with storage = array'],
  [{ kind: 'list', links: 'circular' }, 'use one of single, double'],
  [{ kind: 'list', storage: 'array', slots: '3 0 3' }, 'slot 3 is named twice'],
  [{ kind: 'list', storage: 'array', convention: '1-based', slots: '0' }, 'from 1 to 8'],
  [{ kind: 'list', storage: 'array', capacity: 2, sentinel: '', items: 'A B' }, '0–1, not 2'],
])('%j is refused: %s', (attributes, message) => {
  expect(() => standaloneOf(attributes)).toThrow(message);
});

import { copyOf } from '../../core/engine/copy.js';
import type { Op } from '../../core/input/ops.js';
import { letterAt } from '../../core/input/queue-setup.js';
import { range } from '../../core/structures/bounds.js';
import { at } from '../../core/structures/checked.js';
import type { Convention } from '../../core/structures/convention.js';
import { Log } from '../../core/structures/log.js';
import { itemsOf } from '../../core/structures/queue.js';
import type { Random } from '../../core/structures/random.js';
import type { Step } from '../../core/structures/steps.js';
import { TextbookQueue } from '../../core/structures/textbook-queue.js';
import { actionOf, perform } from '../../figures/queue/standalone-queue.js';
import { memoize } from './memoize.js';

export type DrillQueue = TextbookQueue<unknown>;

/** One operation, with the queue as it leaves it. */
export interface Operation {
  op: Op;
  queue: DrillQueue;
  steps: readonly Step[];
}

/** A queue alone, and what is then done to it. */
export interface Drill {
  start: DrillQueue;
  operations: Operation[];
}

/** A sheet tries thousands of drills on the teacher's queue, which may be huge. They have few beginnings, and share them. */
const operationOn = memoize((before: DrillQueue, op: Op): Operation => {
  const queue = copyOf(before);
  const steps = perform(queue, actionOf(op, before.overflow));
  // No question is about a doubling's single copies.
  return { op, queue, steps: steps.filter(({ label }) => label !== 'queue.copy') };
});

export function drillOf(start: DrillQueue, ops: readonly Op[]): Drill {
  const operations: Operation[] = [];
  for (const op of ops) operations.push(operationOn(operations.at(-1)?.queue ?? start, op));
  return { start, operations };
}

/** A small queue, mostly one that is about to wrap, fill up or run dry. */
export function drawQueue(convention: Convention, random: Random): DrillQueue {
  const { marks, fullTest } = convention;
  const n = 5 + random.below(5);
  const queue: DrillQueue = new TextbookQueue(n, 'refuse', new Log(), convention);
  const { holds } = queue;
  const size = at([0, 1, 2, 3, holds - 2, holds - 1, holds], random.below(7));
  if (fullTest === 'reset' && size === 0) return queue;

  const isLinear = fullTest === 'linear';
  const first = random.below(isLinear ? n - size + 1 : n);
  const inArray = (slot: number) => (isLinear ? slot : (slot + n) % n);
  const front = marks === 'before' ? first - 1 : first;
  const rear = marks === 'next' ? first + size : first + size - 1;
  queue.standAt(inArray(front), inArray(rear), range(0, size).map(letterAt));
  return queue;
}

const lettersToOffer = memoize((queue: DrillQueue): string[] => {
  const held = itemsOf(queue);
  const letters = range(0, 26).map((place) => letterAt(held.length + place));
  return [...letters.filter((letter) => !held.includes(letter)), ...letters];
});

/** Letters that the queue does not hold, as far as the alphabet lasts. */
export const newItems = (queue: DrillQueue, count: number): string[] => lettersToOffer(queue).slice(0, count);

/** So many of each, in any order; the items come in the alphabet's. */
export function drawOps(queue: DrillQueue, enqueues: number, dequeues: number, random: Random): Op[] {
  const ops: Op[] = newItems(queue, enqueues);
  for (let left = dequeues; left > 0; left--) ops.splice(random.below(ops.length + 1), 0, null);
  return ops;
}

// The structures that a quiz can ask about with no game.
import { rethrow } from '../../core/input/input-error.js';
import { LIST } from '../../core/input/list-setup.js';
import type { Op } from '../../core/input/ops.js';
import { QUEUE } from '../../core/input/queue-setup.js';
import { STACK } from '../../core/input/stack-setup.js';
import { letterAt } from '../../core/input/structure-setup.js';
import { range } from '../../core/structures/bounds.js';
import { at } from '../../core/structures/checked.js';
import { type Convention, conventionOf, frontIsBefore, hasRear, rearIsFree } from '../../core/structures/convention.js';
import { isLinked, isTable } from '../../core/structures/linked-nodes.js';
import { Log } from '../../core/structures/log.js';
import { isStack, itemsOf, type QueueState } from '../../core/structures/queue.js';
import type { Random } from '../../core/structures/random.js';
import type { Structure } from '../../core/structures/structure.js';
import { TextbookQueue } from '../../core/structures/textbook-queue.js';
import type { DrillQueue } from './drill.js';
import { memoize } from './memoize.js';

/** A `table` is a list in an array. */
export const SUBJECTS = ['queue', 'deque', 'stack', 'list', 'table'] as const;
export type SubjectName = (typeof SUBJECTS)[number];

export function subjectOf(structure: QueueState): SubjectName {
  if (isLinked(structure)) return isTable(structure) ? 'table' : 'list';
  if (isStack(structure)) return 'stack';
  return structure.hasBothEnds ? 'deque' : 'queue';
}

/** Whether it has a front and a rear in an array, from which its size can be worked out. */
export const hasTwoEnds = (structure: QueueState): boolean =>
  ['queue', 'deque'].includes(subjectOf(structure)) && hasRear(structure.convention);

function structureOf(subject: SubjectName, convention: string, attributes: Record<string, unknown> = {}): Structure {
  if (subject === 'stack') return STACK.read(attributes, rethrow).queue;
  if (subject === 'list') return LIST.read(attributes, rethrow).queue;
  if (subject === 'table') return LIST.read({ storage: 'array', ...attributes }, rethrow).queue;
  return QUEUE.read({ convention, ends: subject === 'deque' && 'both' }, rethrow).queue;
}

/** An empty one, as its element is with no attributes. */
export const emptyStructure = (subject: SubjectName, convention: string): Structure => structureOf(subject, convention);

/** A small queue, mostly one that is about to wrap, fill up or run dry. */
function drawQueue(convention: Convention, random: Random, hasBothEnds = false): DrillQueue {
  const { fullTest } = convention;
  const n = 5 + random.below(5);
  const queue: DrillQueue = new TextbookQueue(n, 'refuse', new Log(), convention, hasBothEnds);
  const { holds } = queue;
  const size = at([0, 1, 2, 3, holds - 2, holds - 1, holds], random.below(7));
  if (fullTest === 'reset' && size === 0) return queue;

  const isLinear = fullTest === 'linear';
  const first = random.below(isLinear ? n - size + 1 : n);
  const inArray = (slot: number) => (isLinear ? slot : (slot + n) % n);
  const front = frontIsBefore(convention) ? first - 1 : first;
  const rear = rearIsFree(convention) ? first + size : first + size - 1;
  queue.standAt(inArray(front), inArray(rear), range(0, size).map(letterAt));
  return queue;
}

const letters = (count: number) => range(0, count).map(letterAt).join(' ');

/** A small one. A table's slots are in any order, as an exam's are. */
export function drawStructure(subject: SubjectName, convention: string, random: Random): Structure {
  if (subject === 'queue' || subject === 'deque')
    return drawQueue(conventionOf(convention), random, subject === 'deque');
  if (subject === 'list') return structureOf(subject, convention, { items: letters(3 + random.below(3)) });
  const capacity = (subject === 'stack' ? 4 : 6) + random.below(3);
  if (subject === 'stack')
    return structureOf(subject, convention, { capacity, items: letters(random.below(capacity + 1)) });
  const slots: number[] = [];
  for (const slot of range(0, capacity)) slots.splice(random.below(slot + 1), 0, slot);
  return structureOf(subject, convention, { capacity, slots: slots.join(' '), items: letters(3 + random.below(2)) });
}

const lettersToOffer = memoize((structure: Structure): string[] => {
  const held = itemsOf(structure);
  const all = range(0, 26).map((place) => letterAt(held.length + place));
  return [...all.filter((letter) => !held.includes(letter)), ...all];
});

/** Letters that it does not hold, as far as the alphabet lasts. */
export const newItems = (structure: Structure, count: number): string[] => lettersToOffer(structure).slice(0, count);

/** So many of each, in any order, at any end or place that the structure has. The items come in the alphabet's order. */
export function drawOps(structure: Structure, additions: number, removals: number, random: Random): Op[] {
  const items: (string | null)[] = newItems(structure, additions);
  for (let left = removals; left > 0; left--) items.splice(random.below(items.length + 1), 0, null);
  if (structure.hasBothEnds)
    return items.map((item) => (random.below(2) ? item : { at: item ? 'front' : 'rear', item }));
  if (!isLinked(structure)) return items;

  let { size } = structure;
  const most = (structure.design.table?.capacity ?? Infinity) - structure.dummies;
  return items.map((item) => {
    const place = random.below(item ? size + 1 : Math.max(1, size));
    size = Math.max(0, Math.min(most, size + (item ? 1 : -1)));
    return { at: place, item };
  });
}

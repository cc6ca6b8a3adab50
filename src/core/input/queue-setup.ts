import { range } from '../structures/bounds.js';
import { conventionOf, hasRear, startOf, USUAL, wordsFor } from '../structures/convention.js';
import { Log } from '../structures/log.js';
import { isLinear, STANDALONE_OVERFLOWS } from '../structures/queue.js';
import { TextbookQueue } from '../structures/textbook-queue.js';
import { readConvention } from './convention.js';
import { InputError } from './input-error.js';
import { readOps } from './ops.js';
import {
  attributeReader,
  DEFAULT_SLOTS,
  formatItems,
  letterAt,
  MAX_SLOTS,
  type RawSetup,
  readItems,
  type StructureFormat,
  type StructureSetup,
  withValues,
} from './structure-setup.js';
import { readChoice, readNumber, wordsOf } from './typed-text.js';

type Queue = TextbookQueue<unknown>;

export const ENDS = ['usual', 'both'] as const;

/** With no rear, `start` is the front and perhaps the count. */
function readFront(raw: unknown, queue: Queue): number[] {
  const n = queue.slots.length;
  const { base } = queue.convention;
  const [front = NaN, count, extra] = wordsOf(raw).map((word) => (/^\d+$/.test(word) ? Number(word) : NaN));
  if (!(front >= base && front < base + n && (count ?? 0) <= n) || extra !== undefined) {
    throw new InputError('errorStartFront', { a: base, b: base + n - 1, n });
  }
  queue.standAt(front - base, front - base, []);
  return count === undefined ? range(0, n + 1) : [count];
}

/** Moves a new queue's pointers to where `start` has them, and gives the sizes that it may then have. */
function readStart(raw: unknown, queue: Queue): number[] {
  const { convention, slots } = queue;
  const { fullTest, base } = convention;
  const n = slots.length;
  const opening = startOf(convention, n);
  const words = wordsOf(raw);
  const [front = NaN, rear = NaN] = words.map((word) =>
    /^-?\d+$/.test(word) && words.length === 2 ? Number(word) - base : NaN,
  );

  // A linear queue's pointers go n steps from where they start; a ring's stay in the array.
  const [a = 0, c = 0] = isLinear(queue) ? opening : [];
  const steps = isLinear(queue) ? n : n - 1;
  const isInRange = front >= a && front <= a + steps && rear >= c && rear <= c + steps;
  if (!isInRange && (front !== opening[0] || rear !== opening[1])) {
    const ranges = { a: a + base, b: a + steps + base, c: c + base, d: c + steps + base };
    throw new InputError('errorStart', { ...ranges, start: `${queue.pk} ${queue.kk}` });
  }
  if (isLinear(queue) && front - a > rear - c) throw new InputError('errorOvertaken', {});

  queue.standAt(front, rear, []);
  if (queue.size > 0 || !isInRange || fullTest === 'spare' || fullTest === 'linear') return [queue.size];
  // The ends have met. A queue that resets would not look like this if it were empty.
  return fullTest === 'reset' ? [n] : [0, n];
}

function readSizedItems(raw: unknown, queue: Queue, sizes?: number[]): string[] {
  if (!sizes || sizes.length > 2) return readItems(raw, queue.holds);
  const items = wordsOf(raw);
  if (sizes.includes(items.length)) return items;
  throw new InputError('errorItems', { n: sizes.join(' | '), given: items.length });
}

export function readQueueSetup(
  raw: RawSetup,
  complain: (error: InputError) => void,
  pageConvention = USUAL,
): StructureSetup<Queue> {
  const read = attributeReader(raw, complain);
  const capacity = read('capacity', (value) => readNumber(value, 2, MAX_SLOTS)) ?? DEFAULT_SLOTS;
  const own = read('convention', readConvention);
  const overflow = read('overflow', (value) => {
    const rule = readChoice(value, STANDALONE_OVERFLOWS);
    if (rule !== 'overwrite' || (own ?? USUAL) === USUAL) return rule;
    throw new InputError('errorNoEffect', { need: `convention = ${USUAL}` });
  });
  const convention = conventionOf(overflow === 'overwrite' ? USUAL : (own ?? pageConvention));
  const hasBothEnds = read('ends', (value) => {
    const isBoth = readChoice(value, ENDS) === 'both';
    if (isBoth && convention.fullTest === 'linear') throw new InputError('errorEndsLinear', {});
    return isBoth;
  });
  const queue: Queue = new TextbookQueue(capacity, overflow ?? 'refuse', new Log(), convention, hasBothEnds);

  const sizes = read('start', (value) => (hasRear(convention) ? readStart : readFront)(value, queue));
  const items = read('items', (value) => readSizedItems(value, queue, sizes));
  if (sizes) {
    const held = items ?? range(0, sizes[0] ?? 0).map(letterAt);
    queue.standAt(queue.front, hasRear(convention) ? queue.rear : queue.slotOf(held.length), held);
  } else {
    for (const item of items ?? []) queue.enqueue(item);
  }
  return { queue, ops: read('ops', (value) => readOps(value, queue)) ?? [] };
}

export const QUEUE: StructureFormat<Queue> = {
  name: 'queue',
  attributes: ['capacity', 'convention', 'overflow', 'ends', 'start', 'items', 'ops'],
  read: readQueueSetup,
  write: (queue) =>
    withValues({
      capacity: `${queue.slots.length}`,
      convention: wordsFor(queue.convention),
      ends: queue.hasBothEnds ? 'both' : '',
      start: `${queue.pk} ${hasRear(queue.convention) ? queue.kk : queue.size}`,
      items: formatItems(queue),
    }),
};

import { range } from '../structures/bounds.js';
import { conventionOf, startOf, USUAL } from '../structures/convention.js';
import { Log } from '../structures/log.js';
import { isLinear, OVERFLOWS } from '../structures/queue.js';
import { TextbookQueue } from '../structures/textbook-queue.js';
import { readConvention } from './convention.js';
import { InputError, readNamed } from './input-error.js';
import { type Op, parseOps } from './ops.js';
import { readChoice, readNumber, wordsOf } from './typed-text.js';

/** The attributes that define a queue alone. Like a game's options, each may depend on those before it. */
type Name = 'capacity' | 'convention' | 'overflow' | 'start' | 'items' | 'ops';
export type RawQueue = Partial<Record<Name, unknown>>;

/** A queue as `start` and `items` leave it, and the operations to run on it. */
export interface QueueSetup {
  queue: TextbookQueue<unknown>;
  ops: Op[];
}

/** A, B, C …, and after Z, A again. */
export const letterAt = (place: number): string => String.fromCharCode('A'.charCodeAt(0) + (place % 26));

/** Moves a new queue's pointers to where `start` has them, and gives the sizes that it may then have. */
function readStart(raw: unknown, queue: TextbookQueue<unknown>): number[] {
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

function readItems(raw: unknown, queue: TextbookQueue<unknown>, sizes?: number[]): string[] {
  const items = wordsOf(raw);
  const given = items.length;
  if (sizes?.includes(given) ?? given <= queue.holds) return items;
  throw new InputError('errorItems', { n: sizes?.join(' | ') ?? `0–${queue.holds}`, given });
}

/** Each bad value is handed to `complain`, and counts as absent. `pageConvention` is for a queue that names none. */
export function readQueueSetup(
  raw: RawQueue,
  complain: (error: InputError) => void,
  pageConvention = USUAL,
): QueueSetup {
  const read = <T>(name: Name, reader: (value: unknown) => T) => readNamed(name, raw[name], reader, complain);
  const capacity = read('capacity', (value) => readNumber(value, 2, 65536)) ?? 8;
  const own = read('convention', readConvention);
  const overflow = read('overflow', (value) => {
    const rule = readChoice(value, OVERFLOWS);
    if (rule !== 'overwrite' || (own ?? USUAL) === USUAL) return rule;
    throw new InputError('errorNoEffect', { need: `convention = ${USUAL}` });
  });
  const convention = conventionOf(overflow === 'overwrite' ? USUAL : (own ?? pageConvention));
  const queue = new TextbookQueue(capacity, overflow ?? 'refuse', new Log(), convention);

  const sizes = read('start', (value) => readStart(value, queue));
  const items = read('items', (value) => readItems(value, queue, sizes));
  if (sizes) queue.standAt(queue.front, queue.rear, items ?? range(0, sizes[0] ?? 0).map(letterAt));
  else for (const item of items ?? []) queue.enqueue(item);
  return { queue, ops: read('ops', parseOps) ?? [] };
}

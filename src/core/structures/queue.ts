import type { Names } from '../../i18n/phrase.js';
import type { GameKey } from '../../i18n/translator.js';
import { type Cell, sameCell } from './cell.js';
import { type Convention, USUAL, wordsFor } from './convention.js';
import type { Log } from './log.js';

export const OVERFLOWS = ['grow', 'refuse', 'overwrite'] as const;
/** `resize` also halves. A snake seldom gets shorter, so only a queue alone has it. */
export const STANDALONE_OVERFLOWS = [...OVERFLOWS, 'resize'] as const;
export type Overflow = (typeof STANDALONE_OVERFLOWS)[number];

export const doublesWhenFull = (overflow?: Overflow): boolean => overflow === 'grow' || overflow === 'resize';

/** A linear queue can only refuse, and only the usual one is shown without its check. */
export function rulesFor(convention: Convention): Overflow[] {
  if (convention.fullTest === 'linear') return ['refuse'];
  return STANDALONE_OVERFLOWS.filter((rule) => rule !== 'overwrite' || wordsFor(convention) === USUAL);
}

/** What holds a snake. */
export const BODIES = ['ring', 'counted-ring', 'deque', 'shift', 'linked'] as const;

/** Items in order. It is all that the rules of a game need to know. */
export interface Sequence<T = unknown> {
  readonly size: number;
  /** The item that has `place` others ahead of it. */
  at(place: number): T | undefined;
}

/** How one kind of queue keeps its items. Each structure declares its own, so that no view has to know them all. */
export interface Storage {
  /** A snake's is as the `structure` option has it. */
  readonly name: (typeof BODIES)[number] | 'stack' | 'list';
  /** The operation that moves every item to another slot. In a ring, none does. */
  readonly shiftsOn?: 'enqueue' | 'dequeue';
  /** Where a library keeps its items is its own affair, so their slots are not shown. */
  readonly hidesSlots?: boolean;
  /** Whether the front is a variable, and not worked out from others. */
  readonly storesFront?: boolean;
  /** The nearest textbook's convention, for a ring that names none. */
  readonly convention?: Convention;
  /** Its own names for the two ends. Without them, they are the front and the rear, in the reader's language. */
  readonly pointerNames?: Names;
  /** The sentence that stands in place of a ring's formulas. */
  readonly explanation?: GameKey;
  /** What it is called, where that does not follow from the rest. */
  readonly title?: GameKey;
}

/** A queue, a stack or a list, to look at. The snake's tail is the front of its queue, and its head is the rear. */
export interface QueueState<T = unknown> extends Sequence<T> {
  readonly storage: Storage;
  readonly isFull: boolean;
  /** What happens when a full queue is written to. Absent where there is no fixed capacity. */
  readonly overflow?: Overflow;
  /** Only a textbook's queue has these: its convention, and its count or its flag. */
  readonly convention?: Convention;
  readonly stored?: number;
  /** Whether a textbook's queue is a deque. */
  readonly hasBothEnds?: boolean;
  /** The number of the first slot, in a table of nodes. */
  readonly base?: number;
}

/** First in, first out. */
export interface Queue<T> extends QueueState<T> {
  enqueue(item: T): void;
  dequeue(): T | undefined;
}

/** A queue whose items lie in an array. */
export interface ArrayState<T = unknown> extends QueueState<T> {
  /** The array itself, stale slots and all. */
  readonly slots: readonly (T | undefined)[];
  /** −1 where the items run towards slot 0. */
  readonly direction?: 1 | -1;
  /** The slot of the item that has `place` others ahead of it. */
  slotOf(place: number): number;
}

/** A queue in an array of fixed length, with its two ends as its convention writes them. */
export interface RingState<T = unknown> extends ArrayState<T> {
  readonly overflow: Overflow;
  readonly pk: number;
  readonly kk: number;
}

export type ArrayQueue<T> = Queue<T> & ArrayState<T>;
export type Ring<T> = Queue<T> & RingState<T>;

export const isInArray = <T>(queue: QueueState<T>): queue is ArrayState<T> => 'slots' in queue;

export const isRing = <T>(queue: QueueState<T>): queue is RingState<T> => queue.overflow !== undefined;

export const isStack = ({ storage }: QueueState): boolean => storage.name === 'stack';

export const isLinear = ({ convention }: QueueState): boolean => convention?.fullTest === 'linear';

/** A textbook's own convention, or the one nearest to a ring. Other structures have none. */
export const conventionIn = ({ convention, storage }: QueueState): Convention | undefined =>
  convention ?? storage.convention;

/** The number that a slot is shown with. */
export const numberOf = ({ convention, base }: QueueState, slot = 0): number => slot + (convention?.base ?? base ?? 0);

export const refuses = (queue: QueueState): boolean => queue.overflow === 'refuse' && queue.isFull;

export const frontOf = <T>(queue: Sequence<T>): T | undefined => (queue.size > 0 ? queue.at(0) : undefined);

/** Front first. Between two lines a slot can be counted before it is first written, and that one is left out. */
export function itemsOf<T>(queue: Sequence<T>): T[] {
  const items = Array.from({ length: Math.max(0, queue.size) }, (_, place) => queue.at(place));
  return items.filter((item) => item !== undefined);
}

/** The inverse of `slotOf`: how many items are ahead of this slot's, or −1 if the slot is not in use. */
export function placeOf(queue: ArrayState, slot: number): number {
  const n = queue.slots.length;
  const front = queue.slotOf(0);
  // An array that shifts to make room keeps its newest item in slot 0.
  const place = queue.storage.shiftsOn === 'enqueue' ? front - slot : ((slot - front) * (queue.direction ?? 1) + n) % n;
  return place >= 0 && place < queue.size ? place : -1;
}

/** Collision by scan: compares a cell with each segment from place `first` up to, but not including, `end`. */
export function scan(body: QueueState<Cell>, cell: Cell, log: Log, first = 0, end = body.size): boolean {
  for (let place = first; place < end; place++) {
    const item = body.at(place);
    log.comparisons++;
    log.step('scan.compare', { slot: isInArray(body) ? body.slotOf(place) : undefined, item, cell });
    if (sameCell(item, cell)) return true;
  }
  return false;
}

/** A new array of another length, with the items copied in order from slot 0. */
export function resized<T>(ring: Ring<T>, length: number, log: Log): (T | undefined)[] {
  const slots = new Array<T | undefined>(length);
  for (let place = 0; place < ring.size; place++) {
    slots[place] = ring.at(place);
    log.writes++;
    log.step('queue.copy', { item: slots[place], from: ring.slotOf(place), to: place });
  }
  return slots;
}

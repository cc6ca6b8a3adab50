import { sameCell, type Cell } from './cell.js';
import type { Convention } from './convention.js';
import type { Log } from './log.js';

export const OVERFLOWS = ['grow', 'refuse', 'overwrite'] as const;
export type Overflow = (typeof OVERFLOWS)[number];

/** A queue to look at. The snake's tail is the front of its queue, and its head is the rear. */
export interface QueueState<T = unknown> {
  readonly kind: 'ring' | 'counted-ring' | 'deque' | 'shift';
  /** The array itself, stale slots and all. */
  readonly slots: readonly (T | undefined)[];
  readonly size: number;
  /** What happens when a full queue is written to. Absent where there is no fixed capacity. */
  readonly overflow?: Overflow;
  readonly isFull: boolean;
  /** Only a textbook's queue has these: its convention, and its count or its flag. */
  readonly convention?: Convention;
  readonly stored?: number;
  /** The slot of the item that has `place` others ahead of it. */
  slotOf(place: number): number;
}

/** First in, first out. */
export interface Queue<T> extends QueueState<T> {
  enqueue(item: T): void;
  dequeue(): T | undefined;
}

/** A queue in an array of fixed length, with its two ends as its convention writes them. */
export interface RingState<T = unknown> extends QueueState<T> {
  readonly overflow: Overflow;
  readonly pk: number;
  readonly kk: number;
}

export type Ring<T> = Queue<T> & RingState<T>;

export const isRing = <T>(queue: QueueState<T>): queue is RingState<T> => queue.overflow !== undefined;

export const isLinear = ({ convention }: QueueState): boolean => convention?.tells === 'linear';

/** The number that a slot is shown with. */
export const numberOf = ({ convention }: QueueState, slot = 0): number => slot + (convention?.base ?? 0);

export const refuses = (queue: QueueState): boolean => queue.overflow === 'refuse' && queue.isFull;

export const itemAt = <T>(queue: QueueState<T>, place: number): T | undefined => queue.slots[queue.slotOf(place)];

export const frontOf = <T>(queue: QueueState<T>): T | undefined => (queue.size > 0 ? itemAt(queue, 0) : undefined);

/** Front first. Between two lines a slot can be counted before it is first written, and that one is left out. */
export function itemsOf<T>(queue: QueueState<T>): T[] {
  const items = Array.from({ length: Math.max(0, queue.size) }, (_, place) => itemAt(queue, place));
  return items.filter((item) => item !== undefined);
}

/** The inverse of `slotOf`: how many items are ahead of this slot's, or −1 if the slot is not in use. */
export function placeOf(queue: QueueState, slot: number): number {
  const n = queue.slots.length;
  const front = queue.slotOf(0);
  const place = queue.kind === 'shift' ? front - slot : (slot - front + n) % n;
  return place >= 0 && place < queue.size ? place : -1;
}

/** Collision by scan: compares a cell with each segment from place `first` up to, but not including, `end`. */
export function scan(body: Queue<Cell>, cell: Cell, log: Log, first = 0, end = body.size): boolean {
  for (let place = first; place < end; place++) {
    const item = itemAt(body, place);
    log.comparisons++;
    log.step('scan.compare', { slot: body.slotOf(place), item, cell });
    if (sameCell(item, cell)) return true;
  }
  return false;
}

/** A new array, twice as long, with the items copied in order from slot 0. */
export function doubled<T>(ring: Ring<T>, log: Log): (T | undefined)[] {
  const bigger = new Array<T | undefined>(ring.slots.length * 2);
  for (let place = 0; place < ring.size; place++) {
    bigger[place] = itemAt(ring, place);
    log.writes++;
    log.step('queue.copy', { item: bigger[place], from: ring.slotOf(place), to: place });
  }
  return bigger;
}

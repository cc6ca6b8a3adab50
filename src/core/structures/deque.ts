import type { Log } from './log.js';
import type { Queue } from './queue.js';

/** A library's double-ended queue: add at one end, remove at the other, and let the library find the room. */
export class Deque<T> implements Queue<T> {
  readonly kind = 'deque';
  readonly isFull = false;
  slots: T[] = [];

  constructor(private log: Log) {}

  get size(): number {
    return this.slots.length;
  }

  slotOf(place: number): number {
    return place;
  }

  enqueue(item: T): void {
    this.slots.push(item);
    this.log.writes++;
    this.log.step('queue.write', { item });
  }

  dequeue(): T | undefined {
    const item = this.slots.shift();
    this.log.step('queue.read', { item });
    return item;
  }
}

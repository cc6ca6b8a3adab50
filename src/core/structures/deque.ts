import type { Log } from './log.js';
import type { ArrayQueue, Storage } from './queue.js';

const STORAGE: Storage = { name: 'deque', shiftsOn: 'dequeue', hidesSlots: true, explanation: 'dequeMeans' };

/** A library's double-ended queue: add at one end, remove at the other, and let the library find the room. */
export class Deque<T> implements ArrayQueue<T> {
  readonly storage = STORAGE;
  readonly isFull = false;
  slots: T[] = [];

  constructor(private log: Log) {}

  get size(): number {
    return this.slots.length;
  }

  slotOf(place: number): number {
    return place;
  }

  at(place: number): T | undefined {
    return this.slots[place];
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

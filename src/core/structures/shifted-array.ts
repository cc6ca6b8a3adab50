import { at } from './checked.js';
import type { Log } from './log.js';
import type { ArrayQueue, Storage } from './queue.js';

const STORAGE: Storage = { name: 'shift', shiftsOn: 'enqueue', explanation: 'shiftMeans' };

/** The first idea that everyone has: the head lives in slot 0, and every segment copies the one before it. */
export class ShiftedArray<T> implements ArrayQueue<T> {
  readonly storage = STORAGE;
  readonly isFull = false;
  slots: T[] = [];
  size = 0;

  constructor(private log: Log) {}

  slotOf(place: number): number {
    return this.size - 1 - place;
  }

  at(place: number): T | undefined {
    return this.slots[this.slotOf(place)];
  }

  enqueue(item: T): void {
    this.size++;
    this.log.step('queue.length', { from: this.size - 1, to: this.size });
    // From the far end, or each copy would destroy the next one's source.
    for (let slot = this.size - 1; slot > 0; slot--) {
      this.slots[slot] = at(this.slots, slot - 1);
      this.log.writes++;
      this.log.step('queue.copy', { item: this.slots[slot], from: slot - 1, to: slot });
    }
    this.slots[0] = item;
    this.log.writes++;
    this.log.step('queue.write', { slot: 0, item });
  }

  dequeue(): T | undefined {
    if (this.size === 0) return undefined;
    this.size--;
    const slot = this.size;
    this.log.step('queue.read', { slot, item: this.slots[slot] });
    return this.slots[slot];
  }
}

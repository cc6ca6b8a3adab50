import { conventionOf } from './convention.js';
import type { Log } from './log.js';
import { type Overflow, resized, type Ring, type Storage } from './queue.js';

const STORAGE: Storage = {
  name: 'counted-ring',
  convention: conventionOf('last count'),
  pointerNames: { pk: 'pk', kk: 'head' },
};

/** A circular queue that counts its items. The count tells full from empty, so n slots hold n items. */
export class CountedRing<T> implements Ring<T> {
  readonly storage = STORAGE;
  slots: (T | undefined)[];
  /** The slot of the newest item. */
  head: number;
  size = 0;

  constructor(
    capacity: number,
    readonly overflow: Overflow,
    private log: Log,
    firstSlot = 0,
  ) {
    this.slots = new Array<T | undefined>(capacity);
    this.head = firstSlot - 1;
  }

  /** The tail's slot is not stored: it follows from the head and the length. */
  get pk(): number {
    const n = this.slots.length;
    return (this.head + n - this.size + 1) % n;
  }

  get kk(): number {
    return this.after(this.head);
  }

  get isFull(): boolean {
    return this.size === this.slots.length;
  }

  after(slot: number): number {
    return (slot + 1) % this.slots.length;
  }

  slotOf(place: number): number {
    return (this.pk + place) % this.slots.length;
  }

  at(place: number): T | undefined {
    return this.slots[this.slotOf(place)];
  }

  enqueue(item: T): void {
    if (this.isFull) {
      this.log.step('queue.full', { size: this.size });
      if (this.overflow === 'refuse') return;
      if (this.overflow === 'grow') this.grow();
    }
    const from = this.head;
    this.head = this.after(from);
    if (this.head < from) this.log.wraps++;
    // An overwrite takes the oldest item's slot, so the length stops at n.
    if (!this.isFull) this.size++;
    this.log.step('queue.rear', { from, to: this.head, length: this.size });

    this.slots[this.head] = item;
    this.log.writes++;
    this.log.step('queue.write', { slot: this.head, item });
  }

  dequeue(): T | undefined {
    if (this.size === 0) return undefined;
    const slot = this.pk;
    const item = this.slots[slot];
    this.log.step('queue.read', { slot, item });

    this.size--;
    if (this.pk === 0) this.log.wraps++;
    this.log.step('queue.length', { from: this.size + 1, to: this.size });
    return item;
  }

  private grow(): void {
    const from = this.slots.length;
    this.slots = resized(this, 2 * from, this.log);
    this.head = this.size - 1;
    this.log.step('queue.resize', { from, to: this.slots.length });
  }
}

import { conventionOf } from './convention.js';
import type { Log } from './log.js';
import { type Overflow, resized, type Ring, type Storage } from './queue.js';

export const RING_STORAGE: Storage = {
  name: 'ring',
  storesFront: true,
  convention: conventionOf('next spare'),
  pointerNames: { pk: 'pk', kk: 'kk' },
};

/**
 * The circular queue. Items never move: two pointers chase each other round the array.
 * Equal pointers mean "empty", so one slot always stays spare and n slots hold n − 1 items.
 */
export class RingQueue<T> implements Ring<T> {
  readonly storage = RING_STORAGE;
  slots: (T | undefined)[];
  /** The front: the slot to read next. */
  pk = 0;
  /** One past the rear: the slot to write next. */
  kk = 0;

  constructor(
    capacity: number,
    public overflow: Overflow,
    private log: Log,
  ) {
    this.slots = new Array<T | undefined>(capacity);
  }

  get size(): number {
    const { pk, kk } = this;
    return kk < pk ? kk + this.slots.length - pk : kk - pk;
  }

  get isFull(): boolean {
    return this.size === this.slots.length - 1;
  }

  /** The remainder turns n back into 0, which bends the array into a ring. */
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
    const slot = this.kk;
    this.slots[slot] = item;
    this.log.writes++;
    this.log.step('queue.write', { slot, item });

    this.kk = this.after(slot);
    if (this.kk === 0) this.log.wraps++;
    this.log.step('queue.rear', { from: slot, to: this.kk });
  }

  /** Reading erases nothing: the slot keeps its value until kk comes round again. */
  dequeue(): T | undefined {
    if (this.pk === this.kk && this.overflow !== 'overwrite') {
      this.log.step('queue.empty', {});
      return undefined;
    }
    const slot = this.pk;
    const item = this.slots[slot];
    this.log.step('queue.read', { slot, item });

    this.pk = this.after(slot);
    if (this.pk === 0) this.log.wraps++;
    this.log.step('queue.front', { from: slot, to: this.pk });
    return item;
  }

  private grow(): void {
    const { size, slots } = this;
    this.slots = resized(this, 2 * slots.length, this.log);
    this.pk = 0;
    this.kk = size;
    this.log.step('queue.resize', { from: slots.length, to: this.slots.length });
  }
}

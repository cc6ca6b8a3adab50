import { type Convention, startOf } from './convention.js';
import type { Log } from './log.js';
import { doubled, type Overflow, type Ring } from './queue.js';
import { RING_STORAGE } from './ring-queue.js';

/**
 * The array queue of any textbook; read ring-queue.ts first. Every one of them writes at the rear and reads at the
 * front. They differ in whether a pointer moves before that or after, and in how they tell full from empty.
 */
export class TextbookQueue<T> implements Ring<T> {
  readonly storage = RING_STORAGE;
  slots: (T | undefined)[];
  front: number;
  rear: number;
  /** The count or the flag, where there is one. */
  stored?: number;
  /** What a count or a flag stands for. They are set a line later, and the picture must be true between lines too. */
  private rearMovedLast = false;

  constructor(
    capacity: number,
    public overflow: Overflow,
    readonly log: Log,
    readonly convention: Convention,
  ) {
    const { fullTest } = convention;
    this.slots = new Array<T | undefined>(capacity);
    [this.front, this.rear] = startOf(convention, capacity);
    if (fullTest === 'count' || fullTest === 'flag') this.stored = 0;
    if (fullTest === 'linear') this.overflow = 'refuse';
  }

  get pk(): number {
    return this.front + this.convention.base;
  }

  get kk(): number {
    return this.rear + this.convention.base;
  }

  /** Where the items begin, not yet wrapped. */
  get first(): number {
    return this.convention.marks === 'before' ? this.front + 1 : this.front;
  }

  /** One past where they end. */
  get end(): number {
    return this.convention.marks === 'next' ? this.rear : this.rear + 1;
  }

  get size(): number {
    const { fullTest } = this.convention;
    const n = this.slots.length;
    if (fullTest === 'linear') return this.end - this.first;
    if (this.front < 0) return 0;
    const size = (this.end - this.first + n) % n;
    // The ends have met: the queue is empty, or else full.
    return size === 0 && fullTest !== 'spare' && this.rearMovedLast ? n : size;
  }

  get holds(): number {
    return this.convention.fullTest === 'spare' ? this.slots.length - 1 : this.slots.length;
  }

  /** A linear queue is full once it has reached its end, however many items have left since. */
  get isFull(): boolean {
    return (this.convention.fullTest === 'linear' ? this.end : this.size) === this.holds;
  }

  after(slot: number): number {
    return this.convention.fullTest === 'linear' ? slot + 1 : (slot + 1) % this.slots.length;
  }

  slotOf(place: number): number {
    return (this.first + place) % this.slots.length;
  }

  at(place: number): T | undefined {
    return this.slots[this.slotOf(place)];
  }

  enqueue(item: T): void {
    const { marks, fullTest } = this.convention;
    if (this.isFull) {
      this.log.step('queue.full', { size: this.size });
      if (this.overflow === 'refuse') return;
      if (this.overflow === 'grow') this.grow();
    }
    if (fullTest === 'reset' && this.size === 0) {
      this.front = 0;
      this.log.step('queue.start', { from: -1, to: 0 });
    }
    if (marks !== 'next') this.move('rear');

    this.slots[this.rear] = item;
    this.log.writes++;
    this.log.step('queue.write', { slot: this.rear, item });

    if (marks === 'next') this.move('rear');
    this.store('queue.added', fullTest === 'count' ? this.size : 1);
  }

  clear(): void {
    this.standAt(...startOf(this.convention, this.slots.length), []);
    this.slots = new Array<T | undefined>(this.slots.length);
  }

  dequeue(): T | undefined {
    const { marks, fullTest } = this.convention;
    if (this.size === 0) {
      this.log.step('queue.empty', {});
      return undefined;
    }
    if (marks === 'before') this.move('front');

    const item = this.slots[this.front];
    this.log.step('queue.read', { slot: this.front, item });

    if (fullTest === 'reset' && this.front === this.rear) this.reset();
    else if (marks !== 'before') this.move('front');
    this.store('queue.removed', fullTest === 'count' ? this.size : 0);
    return item;
  }

  /** Sets a state directly, as an exam question does. The items go in from the front. */
  standAt(front: number, rear: number, items: readonly T[]): void {
    this.front = front;
    this.rear = rear;
    this.rearMovedLast = items.length > 0;
    for (const [place, item] of items.entries()) this.slots[this.slotOf(place)] = item;
    this.store('queue.added', this.convention.fullTest === 'count' ? items.length : Number(this.rearMovedLast));
  }

  private move(pointer: 'front' | 'rear'): void {
    const from = this[pointer];
    const to = this.after(from);
    this[pointer] = to;
    this.rearMovedLast = pointer === 'rear';
    if (to < from) this.log.wraps++;
    this.log.step(`queue.${pointer}`, { from, to });
  }

  private store(label: 'queue.added' | 'queue.removed', to: number): void {
    const from = this.stored;
    if (from === undefined) return;
    this.stored = to;
    this.log.step(label, { from, to });
  }

  private reset(): void {
    const from = this.front;
    this.front = -1;
    this.rear = -1;
    this.rearMovedLast = false;
    this.log.step('queue.reset', { from, to: -1 });
  }

  private grow(): void {
    const { size, slots } = this;
    const { marks } = this.convention;
    this.slots = doubled(this, this.log);
    this.front = marks === 'before' ? this.slots.length - 1 : 0;
    this.rear = marks === 'next' ? size : size - 1;
    this.log.step('queue.grow', { from: slots.length, to: this.slots.length });
  }
}

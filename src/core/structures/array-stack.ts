import type { Convention } from './convention.js';
import type { Log } from './log.js';
import type { RingState, Storage } from './queue.js';
import type { Action, Structure } from './structure.js';

const STORAGE: Storage = { name: 'stack' };

/**
 * Last in, first out. It is a linear queue that is used at the rear alone, so its top is drawn, and its steps are
 * logged, as a rear's are. The top marks the last item or, in some books, the next free slot.
 */
export class ArrayStack<T> implements RingState<T>, Structure {
  readonly storage = STORAGE;
  readonly operations = ['push', 'pop'] as const;
  readonly overflow = 'refuse';
  readonly convention: Convention;
  slots: (T | undefined)[];
  top: number;

  constructor(
    capacity: number,
    readonly log: Log,
    { marks, base }: Pick<Convention, 'marks' | 'base'>,
  ) {
    this.convention = { marks, fullTest: 'linear', base };
    this.slots = new Array<T | undefined>(capacity);
    this.top = this.topWhenEmpty;
  }

  /** The bottom, which never moves. */
  get pk(): number {
    return this.convention.base;
  }

  get kk(): number {
    return this.top + this.convention.base;
  }

  get topWhenEmpty(): number {
    return this.convention.marks === 'last' ? -1 : 0;
  }

  get size(): number {
    return this.top - this.topWhenEmpty;
  }

  get isFull(): boolean {
    return this.size === this.slots.length;
  }

  slotOf(place: number): number {
    return place;
  }

  at(place: number): T | undefined {
    return this.slots[place];
  }

  perform({ operation, item }: Action): void {
    if (operation === 'push') this.push(item as T);
    if (operation === 'pop' || operation === 'clear') this[operation]();
  }

  push(item: T): void {
    if (this.isFull) return this.log.step('queue.full', { size: this.size });
    if (this.convention.marks === 'last') this.moveTop(1);
    this.slots[this.top] = item;
    this.log.writes++;
    this.log.step('queue.write', { slot: this.top, item });
    if (this.convention.marks === 'next') this.moveTop(1);
  }

  /** Popping erases nothing: the slot keeps its value until the next push. */
  pop(): T | undefined {
    if (this.size === 0) {
      this.log.step('queue.empty', {});
      return undefined;
    }
    if (this.convention.marks === 'next') this.moveTop(-1);
    const item = this.slots[this.top];
    this.log.step('queue.read', { slot: this.top, item });
    if (this.convention.marks === 'last') this.moveTop(-1);
    return item;
  }

  clear(): void {
    this.slots = new Array<T | undefined>(this.slots.length);
    this.top = this.topWhenEmpty;
  }

  private moveTop(by: 1 | -1): void {
    this.top += by;
    this.log.step('queue.rear', { from: this.top - by, to: this.top, isBack: by < 0 });
  }
}

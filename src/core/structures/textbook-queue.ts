import { type Convention, frontIsBefore, hasRear, rearIsFree, startOf } from './convention.js';
import type { Log } from './log.js';
import { doublesWhenFull, type Overflow, resized, type Ring } from './queue.js';
import { RING_STORAGE } from './ring-queue.js';
import { isWrap, type OperationName } from './steps.js';
import type { Action, Structure } from './structure.js';

/**
 * The array queue of any textbook; read ring-queue.ts first. Every one of them writes at the rear and reads at the
 * front. They differ in whether a pointer moves before that or after, and in how they tell full from empty.
 */
export class TextbookQueue<T> implements Ring<T>, Structure {
  readonly storage = RING_STORAGE;
  slots: (T | undefined)[];
  front: number;
  /** A queue with only a front works this slot out from its count. */
  rear: number;
  /** The count or the flag, where there is one. */
  stored?: number;
  /** What a count or a flag stands for. They are set a line later, and the picture must be true between lines too. */
  private addedLast = false;

  constructor(
    capacity: number,
    public overflow: Overflow,
    readonly log: Log,
    readonly convention: Convention,
    readonly hasBothEnds = false,
  ) {
    const { fullTest } = convention;
    this.slots = new Array<T | undefined>(capacity);
    [this.front, this.rear] = startOf(convention, capacity);
    if (fullTest === 'count' || fullTest === 'flag') this.stored = 0;
    if (fullTest === 'linear') this.overflow = 'refuse';
  }

  get operations(): OperationName[] {
    return this.hasBothEnds ? ['addFirst', 'enqueue', 'dequeue', 'removeLast'] : ['enqueue', 'dequeue'];
  }

  get pk(): number {
    return this.front + this.convention.base;
  }

  get kk(): number {
    return this.rear + this.convention.base;
  }

  /** Where the items begin, not yet wrapped. */
  get first(): number {
    return frontIsBefore(this.convention) ? this.front + 1 : this.front;
  }

  /** One past where they end. */
  get end(): number {
    return rearIsFree(this.convention) ? this.rear : this.rear + 1;
  }

  get size(): number {
    const { fullTest } = this.convention;
    const n = this.slots.length;
    if (fullTest === 'linear') return this.end - this.first;
    if (this.front < 0) return 0;
    const size = (this.end - this.first + n) % n;
    // The ends have met: the queue is empty, or else full.
    return size === 0 && fullTest !== 'spare' && this.addedLast ? n : size;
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

  /** In C++, Java and JavaScript, −1 % n is −1. Adding n first changes no remainder, and keeps the sum from going negative. */
  before(slot: number): number {
    return (slot - 1 + this.slots.length) % this.slots.length;
  }

  slotOf(place: number): number {
    return (this.first + place) % this.slots.length;
  }

  at(place: number): T | undefined {
    return this.slots[this.slotOf(place)];
  }

  perform({ operation, item, overflow = this.overflow }: Action): void {
    this.overflow = overflow;
    if (operation === 'enqueue' || operation === 'addFirst') this[operation](item as T);
    if (operation === 'dequeue' || operation === 'removeLast' || operation === 'clear') this[operation]();
  }

  enqueue(item: T): void {
    if (!this.makeRoom()) return;
    if (this.convention.fullTest === 'reset' && this.size === 0) {
      this.front = 0;
      this.log.step('queue.start', { from: -1, to: 0 });
    }
    const writesFirst = rearIsFree(this.convention);
    if (!writesFirst) this.move('rear');
    this.write(this.rear, item);
    if (writesFirst) this.move('rear');
    this.store('queue.added');
  }

  dequeue(): T | undefined {
    if (!this.hasItem()) return undefined;
    const movesFirst = frontIsBefore(this.convention);
    if (movesFirst) this.move('front');
    const item = this.read(this.front);
    if (this.mustReset) this.reset(-1);
    else if (!movesFirst) this.move('front');
    this.store('queue.removed');
    this.shrink();
    return item;
  }

  /** The mirror image of `dequeue`: the front steps back. */
  addFirst(item: T): void {
    if (!this.makeRoom()) return;
    const writesFirst = frontIsBefore(this.convention);
    if (this.front < 0) {
      this.reset(0);
    } else if (!writesFirst) {
      if (this.rear < 0) this.enterArray();
      this.move('front', true);
    }
    this.write(this.front, item);
    if (writesFirst) this.move('front', true);
    this.store('queue.added');
  }

  /** The mirror image of `enqueue`: the rear steps back. */
  removeLast(): T | undefined {
    if (!this.hasItem()) return undefined;
    const movesFirst = rearIsFree(this.convention);
    if (movesFirst) this.move('rear', true);
    const item = this.read(this.rear);
    if (this.mustReset) this.reset(-1);
    else if (!movesFirst) this.move('rear', true);
    this.store('queue.removed');
    this.shrink();
    return item;
  }

  clear(): void {
    this.standAt(...startOf(this.convention, this.slots.length), []);
    this.slots = new Array<T | undefined>(this.slots.length);
  }

  /** Sets a state directly, as an exam question does. The items go in from the front. */
  standAt(front: number, rear: number, items: readonly T[]): void {
    this.front = front;
    this.rear = rear;
    this.addedLast = items.length > 0;
    for (const [place, item] of items.entries()) this.slots[this.slotOf(place)] = item;
    this.store('queue.added', items.length);
  }

  /** Says whether an item may now be written. */
  private makeRoom(): boolean {
    if (!this.isFull) return true;
    this.log.step('queue.full', { size: this.size });
    if (doublesWhenFull(this.overflow)) this.resize(2 * this.slots.length);
    return this.overflow !== 'refuse';
  }

  private hasItem(): boolean {
    if (this.size === 0) this.log.step('queue.empty', {});
    return this.size > 0;
  }

  private write(slot: number, item: T): void {
    this.slots[slot] = item;
    this.log.writes++;
    this.log.step('queue.write', { slot, item });
  }

  private read(slot: number): T | undefined {
    this.log.step('queue.read', { slot, item: this.slots[slot] });
    return this.slots[slot];
  }

  private move(pointer: 'front' | 'rear', isBack = false): void {
    const from = this[pointer];
    const to = isBack ? this.before(from) : this.after(from);
    const step = isBack ? { from, to, isBack } : { from, to };
    this[pointer] = to;
    this.addedLast = (pointer === 'rear') !== isBack;
    if (isWrap(step)) this.log.wraps++;
    if (pointer === 'front' || hasRear(this.convention)) this.log.step(`queue.${pointer}`, step);
  }

  private store(label: 'queue.added' | 'queue.removed', size = this.size): void {
    const from = this.stored;
    if (from === undefined) return;
    this.stored = this.convention.fullTest === 'count' ? size : Number(this.addedLast);
    this.log.step(label, { from, to: this.stored });
  }

  private get mustReset(): boolean {
    return this.convention.fullTest === 'reset' && this.front === this.rear;
  }

  private reset(to: number): void {
    const from = this.front;
    this.front = to;
    this.rear = to;
    this.addedLast = to >= 0;
    this.log.step('queue.reset', { from, to });
  }

  /** A rear that starts at −1 must stand on the first item that comes in by the front, or `removeLast` would read slot −1. */
  private enterArray(): void {
    this.rear = this.slots.length - 1;
    this.log.step('queue.enter', { from: -1, to: this.rear });
  }

  /** Halving at a half would leave the array full, and the next item would double it again. */
  private shrink(): void {
    const { size, slots } = this;
    if (this.overflow !== 'resize' || size === 0 || size > slots.length / 4) return;
    this.log.step('queue.sparse', { size });
    this.resize(Math.floor(slots.length / 2));
  }

  private resize(to: number): void {
    const { size, slots, convention } = this;
    this.slots = resized(this, to, this.log);
    this.front = frontIsBefore(convention) ? to - 1 : 0;
    this.rear = rearIsFree(convention) ? size : size - 1;
    this.log.step('queue.resize', { from: slots.length, to });
  }
}

import { range } from './bounds.js';
import { at } from './checked.js';
import { LinkedNodes, type ListDesign, NONE } from './linked-nodes.js';
import type { Log } from './log.js';
import type { Storage } from './queue.js';
import type { Action, Structure } from './structure.js';

const STORAGE: Storage = { name: 'list' };

/** A list that changes anywhere; read linked-queue.ts first. Each operation finds the node before its place, and works there. */
export class LinkedList<T> extends LinkedNodes<T> implements Structure {
  readonly storage = STORAGE;
  readonly operations = ['addFirst', 'enqueue', 'dequeue', 'removeLast', 'insert', 'remove'] as const;

  constructor(log: Log, design: ListDesign) {
    super(log, design);
    this.standAt([]);
  }

  perform({ operation, item, place = 0 }: Action): void {
    if (operation === 'insert') this.insert(place, item as T);
    if (operation === 'remove') this.remove(place);
    if (operation === 'enqueue' || operation === 'addFirst') this[operation](item as T);
    if (operation === 'dequeue' || operation === 'removeLast') this[operation]();
    if (operation === 'clear') this.standAt([]);
  }

  insert(place: number, item: T): void {
    if (this.hasPlace(place, this.size)) this.insertAfter(this.nodeBefore(place), place, item);
  }

  remove(place: number): void {
    if (this.hasItem() && this.hasPlace(place, this.size - 1)) this.removeAfter(this.nodeBefore(place), place);
  }

  addFirst(item: T): void {
    this.insert(0, item);
  }

  dequeue(): void {
    this.remove(0);
  }

  /** A pointer to the rear saves the walk. */
  enqueue(item: T): void {
    if (this.design.table) return this.insert(this.size, item);
    this.do('list.before', { node: this.rear });
    this.insertAfter(this.rear, this.size, item);
  }

  /** Only a link back saves this walk: the rear does not say which node is before it. */
  removeLast(): void {
    if (this.design.table || !this.design.isDouble) return this.remove(this.size - 1);
    if (!this.hasItem()) return;
    const before = this.nodeAt(this.rear).prev;
    this.do('list.before', { node: before });
    this.removeAfter(before, this.size - 1);
  }

  /** A table's free slots, in the order in which they will be taken. */
  get freeSlots(): number[] {
    const slots: number[] = [];
    for (let slot = this.free; slot !== NONE; slot = this.nodeAt(slot).next) slots.push(slot);
    return slots;
  }

  /** Sets a state directly, as an exam question does. `slots` are those of the nodes in order, and then the first free ones. */
  standAt(items: readonly T[], slots: readonly number[] = []): void {
    const { table, hasSentinel } = this.design;
    const held = hasSentinel ? [undefined, ...items] : items;
    const all = [...new Set([...slots, ...range(0, table?.capacity ?? held.length)])];
    this.forgetNodes(all.length);
    for (const [place, slot] of all.entries()) {
      const next = place === held.length - 1 ? NONE : (all[place + 1] ?? NONE);
      const prev = place < held.length ? (all[place - 1] ?? NONE) : NONE;
      this.nodes[slot] = { item: held[place], next, prev, serial: place };
    }
    this.order = all.slice(0, held.length);
    this.front = this.order[0] ?? NONE;
    this.rear = table ? NONE : (this.order.at(-1) ?? NONE);
    this.free = all[held.length] ?? NONE;
  }

  private hasItem(): boolean {
    if (this.size === 0) this.log.step('queue.empty', {});
    return this.size > 0;
  }

  private hasPlace(place: number, last: number): boolean {
    const exists = Number.isInteger(place) && place >= 0 && place <= last;
    if (!exists) this.log.step('list.range', { place, last });
    return exists;
  }

  private nodeBefore(place: number): number {
    const links = place + this.dummies - 1;
    if (links < 0) return NONE;
    // Nobody watches the walks of the thousands of operations that an undo replays.
    if (!this.log.isRecording) return at(this.order, links);
    this.log.topic = 'walk';
    let before = this.front;
    this.do('list.before', { node: before });
    for (let followed = 0; followed < links; followed++) {
      before = this.nodeAt(before).next;
      this.do('list.walk', { node: before });
    }
    return before;
  }

  /** The new node is linked to the rest of the list first. The other way round, nothing would lead there any more. */
  private insertAfter(before: number, place: number, item: T): void {
    const { table, isDouble } = this.design;
    this.log.topic = before === NONE ? 'insertFirst' : 'insert';
    if (this.isFull) return this.log.step('queue.full', { size: this.size });
    const node = this.nextAddress;
    this.do('list.new', { node, place: place + this.dummies, item });
    if (table) {
      this.do('list.free', { from: node, to: this.nodeAt(node).next });
      this.do('list.write', { node, item });
    }
    const after = this.nodeAfter(before);
    this.do('list.next', { node, to: after });
    this.setNodeAfter(before, node);
    if (isDouble) this.do('list.prev', { node, to: before });
    if (isDouble && after !== NONE) this.do('list.back', { node: after, to: node });
    if (!table && after === NONE) this.do('list.rear', { from: this.rear, to: node });
  }

  private removeAfter(before: number, place: number): void {
    const { table, isDouble } = this.design;
    this.log.topic = before === NONE ? 'removeFirst' : 'remove';
    const old = this.nodeAfter(before);
    const { item, next: after } = this.nodeAt(old);
    this.do('list.old', { node: old, place: place + this.dummies });
    this.setNodeAfter(before, after);
    this.do('list.read', { node: old, item });
    if (isDouble && after !== NONE) this.do('list.back', { node: after, to: before });
    if (!table && after === NONE) this.do('list.rear', { from: old, to: before });
    if (!table) return this.do('list.delete', { node: old });
    this.do('list.next', { node: old, to: this.free });
    this.do('list.free', { from: this.free, to: old });
  }

  // With no node before it, a place is reached from the front. A dummy node does away with this second case.

  private nodeAfter(before: number): number {
    return before === NONE ? this.front : this.nodeAt(before).next;
  }

  private setNodeAfter(before: number, to: number): void {
    if (before === NONE) this.do('list.front', { from: this.front, to });
    else this.do('list.link', { node: before, to });
  }
}

import { LinkedNodes, NONE } from './linked-nodes.js';
import type { Queue, Storage } from './queue.js';

const STORAGE: Storage = { name: 'linked', explanation: 'linkedMeans' };

/** A queue with no array. Each item has a node of its own, which points to the next, so it is never full. */
export class LinkedQueue<T> extends LinkedNodes<T> implements Queue<T> {
  readonly storage = STORAGE;

  enqueue(item: T): void {
    const node = this.nextAddress;
    this.do('list.new', { node, place: this.order.length, item });
    if (this.rear === NONE) this.do('list.front', { from: NONE, to: node });
    else this.do('list.link', { node: this.rear, to: node });
    this.do('list.rear', { from: this.rear, to: node });
  }

  dequeue(): T | undefined {
    if (this.front === NONE) return undefined;
    const { item } = this.nodeAt(this.front);
    this.do('list.read', { node: this.front, item });
    this.removeFront();
    return item;
  }

  /** Once the front has moved, nothing else leads to the old node. So it is noted first. */
  protected removeFront(): void {
    const old = this.front;
    this.do('list.old', { node: old, place: 0 });
    this.do('list.front', { from: old, to: this.nodeAt(old).next });
    if (this.front === NONE) this.do('list.rear', { from: old, to: NONE });
    this.do('list.delete', { node: old });
  }
}

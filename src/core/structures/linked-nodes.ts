import { at } from './checked.js';
import type { Log } from './log.js';
import type { QueueState, Storage } from './queue.js';
import type { Label, Step, StepValues } from './steps.js';

/** The null pointer. */
export const NONE = -1;

export interface ListNode<T> {
  readonly item?: T;
  readonly next: number;
  readonly prev: number;
  /** How many nodes were made before this one. A pointer's value is used again once its node is freed, and this is not. */
  readonly serial: number;
  /** A program's list may end in a dummy too. */
  readonly isLastDummy?: boolean;
  /** A program's table may mark the end of a list with any value. */
  readonly nextText?: string;
  /** Only a program's own bug leaves such a node in the picture. */
  readonly fate?: 'lost' | 'freed';
}

/** The ways in which books' lists differ. */
export interface ListDesign {
  readonly isDouble?: boolean;
  /** Whether the first node is a dummy, which holds no item. */
  readonly hasSentinel?: boolean;
  /** What a program calls a null pointer. */
  readonly nullText?: string;
  /** Present where the nodes are the slots of a table. Such a list has a free list, and no rear. */
  readonly table?: { readonly capacity: number; readonly base: number };
}

/**
 * Nodes and the pointers between them; linked-queue.ts and linked-list.ts have the operations. A pointer is an index into
 * `nodes`. Every change is a step that goes through `apply`, so a picture can replay an operation a pointer at a time.
 */
export abstract class LinkedNodes<T> implements QueueState<T> {
  abstract readonly storage: Storage;
  nodes: ListNode<T>[] = [];
  front = NONE;
  rear = NONE;
  /** The first slot of a table's free list. */
  free = NONE;
  /** The nodes in use, from front to rear. It spares a picture of a long list the walk. */
  order: number[] = [];
  /** The place in `order` of the latest node to be added or removed, while it is there. */
  protected changing?: number;
  private freed: number[] = [];
  private made = 0;

  constructor(
    readonly log: Log,
    readonly design: ListDesign = {},
  ) {}

  /** The places in `order` that no path from the front leads to: of a node not yet linked in, or not yet freed. */
  get unreachable(): number[] {
    const { changing, order } = this;
    if (changing === undefined) return [];
    const leadsTo = changing === 0 ? this.front : this.nodeAt(at(order, changing - 1)).next;
    return leadsTo === order[changing] ? [] : [changing];
  }

  get size(): number {
    return this.order.length - this.dummies - this.unreachable.length;
  }

  get isFull(): boolean {
    return this.design.table !== undefined && this.free === NONE;
  }

  get base(): number | undefined {
    return this.design.table?.base;
  }

  get dummies(): number {
    return this.design.hasSentinel ? 1 : 0;
  }

  nodeAt(pointer: number): ListNode<T> {
    return at(this.nodes, pointer);
  }

  /** Whether the front points to a node that has been freed, which only a bug brings about. */
  get isCutOff(): boolean {
    return this.freed.at(-1) === this.front;
  }

  /** The node of the item that has `place` others ahead of it. */
  pointerTo(place: number): number {
    const index = this.unreachable.reduce((sum, skipped) => sum + Number(skipped <= sum), place + this.dummies);
    return this.order[index] ?? NONE;
  }

  at(place: number): T | undefined {
    return this.nodes[this.pointerTo(place)]?.item;
  }

  apply(step: Step): void {
    switch (step.label) {
      case 'list.new':
        return this.add(step.node, step.place, step.item as T);
      case 'list.old':
        this.changing = step.place;
        return;
      case 'list.write':
        return this.change(step.node, { item: step.item as T });
      case 'list.next':
      case 'list.link':
        return this.change(step.node, { next: step.to });
      case 'list.prev':
      case 'list.back':
        return this.change(step.node, { prev: step.to });
      case 'list.front':
        this.front = step.to;
        return;
      case 'list.rear':
        this.rear = step.to;
        return;
      case 'list.free':
        this.free = step.to;
        return this.drop(step.to);
      case 'list.delete':
        this.freed.push(step.node);
        return this.drop(step.node);
      default:
    }
  }

  protected do<L extends Label>(label: L, values: StepValues[L]): void {
    this.apply({ label, ...values } as Step);
    this.log.step(label, values);
  }

  /** The pointer that the next new node gets. */
  protected get nextAddress(): number {
    return this.design.table ? this.free : (this.freed.at(-1) ?? this.nodes.length);
  }

  protected forgetNodes(newCount: number): void {
    this.nodes = new Array<ListNode<T>>(newCount);
    this.freed = [];
    this.made = newCount;
    this.changing = undefined;
  }

  private change(pointer: number, fields: Partial<ListNode<T>>): void {
    this.nodes[pointer] = { ...this.nodeAt(pointer), ...fields };
    this.log.writes++;
  }

  /** Takes the node that is being removed out of `order`. */
  protected drop(pointer: number): void {
    if (this.changing === undefined || this.order[this.changing] !== pointer) return;
    // Unlike splice, shift does not move the rest of a long array.
    if (this.changing === 0) this.order.shift();
    else this.order.splice(this.changing, 1);
    this.changing = undefined;
  }

  private add(pointer: number, place: number, item: T): void {
    this.order.splice(place, 0, pointer);
    this.changing = place;
    // A table's slot is there already, with whatever it last held.
    if (this.design.table) return;
    if (this.freed.at(-1) === pointer) this.freed.pop();
    this.nodes[pointer] = { item, next: NONE, prev: NONE, serial: this.made++ };
    this.log.nodes++;
    this.log.writes++;
  }
}

export const isLinked = <T>(queue: QueueState<T>): queue is LinkedNodes<T> => 'nodes' in queue;

export const isTable = (queue: QueueState): boolean => isLinked(queue) && queue.design.table !== undefined;

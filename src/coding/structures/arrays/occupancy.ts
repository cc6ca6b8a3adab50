import { type Design, isFrontless, modulo, type Pointers, type Span, spanOf } from './design.js';

/** One change to a queue: each of its ends has gone on by a slot (1), gone back by one (−1), or stayed. */
export interface Operation {
  front: number;
  rear: number;
  span: Span;
  /** The slots that it takes in and gives up. */
  added?: number;
  freed?: number;
}

/** The slots that hold items under one design, and the operations by which that can change. */
export class Occupancy implements Span {
  first = 0;
  size = 0;
  /** Whether the front began before the array, which is how many books mark an empty queue. */
  resets = false;

  constructor(
    private design: Design,
    readonly n: number,
    private isFrontOneWay = false,
  ) {}

  /** The slot of the item that has `place` others ahead of it. */
  slotOf(place: number): number {
    return modulo(this.first + place * this.design.direction, this.n);
  }

  holds(slot: number, { first, size }: Span = this): boolean {
    return slot >= 0 && slot < this.n && modulo((slot - first) * this.design.direction, this.n) < size;
  }

  /** Whether a span is a part of this one. */
  encloses({ first, size }: Span): boolean {
    return modulo((first - this.first) * this.design.direction, this.n) + size <= this.size;
  }

  isReset({ front, rear }: Pointers): boolean {
    const { frontIsBefore, base } = this.design;
    if (frontIsBefore || !(front !== undefined && front < base)) return false;
    return rear === front || (front === base - 1 && this.resets && this.size <= 1);
  }

  spanFor(pointers: Pointers): Span | undefined {
    return this.isReset(pointers) ? { first: this.slotOf(this.size), size: 0 } : spanOf(this.design, pointers, this.n);
  }

  /** The one operation that leads to a span, if there is one. */
  operationTo(span: Span): Operation | undefined {
    const { design, n, size } = this;
    // An empty queue may begin again anywhere.
    if (size === 0 && span.size <= 1)
      return { front: 0, rear: span.size, span, added: span.size ? span.first : undefined };
    const mayBeFull = span.size === 0 && !design.count && !isFrontless(design);
    // Where a count stands in for the front, that seems to go back whenever the count rises first.
    for (const front of this.isFrontOneWay && design.front ? [0, 1] : [0, 1, -1]) {
      if (this.slotOf(front) !== span.first) continue;
      for (const wanted of mayBeFull ? [0, n] : [span.size]) {
        const rear = wanted - size + front;
        if (Math.abs(rear) > 1 || front * rear < 0) continue;
        return { front, rear, span: { first: span.first, size: wanted }, ...this.#slotsOf(front, rear) };
      }
    }
    return undefined;
  }

  #slotsOf(front: number, rear: number): Pick<Operation, 'added' | 'freed'> {
    const slotIf = (isSo: boolean, place: number) => (isSo ? this.slotOf(place) : undefined);
    return {
      added: slotIf(front < 0, -1) ?? slotIf(rear > 0, this.size),
      freed: slotIf(front > 0, 0) ?? slotIf(rear < 0, this.size - 1),
    };
  }
}

// What a program's past tells of its queue: which slot the rear marks, where the pointers wrap, and when it was full.
import type { Tick } from '../../../runtimes/cpp/machine/protocol.js';

/** An array and two numbers, at one tick. */
export interface RingSample {
  length: number;
  itemAt(slot: number): unknown;
  front: number;
  rear: number;
}

export class RingInference {
  marks?: 'next' | 'last';
  /** An array may be longer than the ring that is kept in it. */
  slots?: number;
  #furthest = 0;
  /** The ticks at which the pointers had met because the rear had come up to the front. */
  #caughtUp = new WeakSet<Tick>();

  hadCaughtUp(tick: Tick): boolean {
    return this.#caughtUp.has(tick);
  }

  /** Is shown the ticks in their order. */
  observe(before: RingSample, now: RingSample, earlier: Tick, tick: Tick): void {
    this.#watchWrap(before, now);
    this.#watchRear(before, now);
    const [frontMoved, rearMoved] = [now.front !== before.front, now.rear !== before.rear];
    // Both may go to 0 for a new game.
    const isReset = frontMoved && rearMoved && now.front !== before.front + 1 && before.front !== now.length - 1;
    const hasCaughtUp = frontMoved === rearMoved ? this.hadCaughtUp(earlier) && !isReset : rearMoved;
    if (hasCaughtUp) this.#caughtUp.add(tick);
  }

  /** A wrap is a step back to 0 from the furthest slot yet, while the other pointer goes on as usual. */
  #watchWrap(before: RingSample, now: RingSample): void {
    this.#furthest = Math.max(this.#furthest, before.front, before.rear, now.front, now.rear);
    const wraps = (end: 'front' | 'rear') => now[end] === 0 && before[end] === this.#furthest && before[end] > 1;
    const goesOn = (end: 'front' | 'rear') => now[end] === before[end] || now[end] === before[end] + 1;
    if ((wraps('rear') && goesOn('front')) || (wraps('front') && goesOn('rear'))) this.slots = this.#furthest + 1;
    if (this.#furthest >= (this.slots ?? Infinity)) this.slots = undefined;
  }

  /** A rear that leaves the slot that was written marks the next free one. One that arrives there marks the last item. */
  #watchRear(before: RingSample, now: RingSample): void {
    const hasChanged = (pointer: number) => {
      const slot = pointer % now.length;
      return slot >= 0 && JSON.stringify(before.itemAt(slot)) !== JSON.stringify(now.itemAt(slot));
    };
    if (this.marks || before.rear === now.rear || hasChanged(before.rear) === hasChanged(now.rear)) return;
    this.marks = hasChanged(before.rear) ? 'next' : 'last';
  }
}

import type { Span } from './design.js';
import type { Event } from './events.js';
import type { Occupancy } from './occupancy.js';

export interface Write {
  slot: number;
  event: Event;
  /** Some programs blank a slot as they free it. */
  mayBeBlank: boolean;
}

/** What has been written since the last operation. */
export class Writes {
  readonly slots = new Set<number>();
  /** The last write that is no item yet. */
  pending?: Write;
  /** The slot of an item that has been changed where it lies. */
  changedItem?: number;

  clear(): void {
    this.slots.clear();
    this.pending = undefined;
  }

  forget(slot: number): void {
    this.slots.delete(slot);
    if (this.pending?.slot === slot) this.pending = undefined;
  }

  /** Whether several slots have been written, other than one that was blanked. */
  areSeveral(freed = NaN): boolean {
    return this.slots.size - Number(this.slots.has(freed)) > 1;
  }

  /** Whether they are several items, and all that a span holds: they have been moved down, say. */
  fill(span: Span | undefined, now: Occupancy): boolean {
    const { slots } = this;
    return !!span && span.size > 1 && span.size === slots.size && [...slots].every((slot) => now.holds(slot, span));
  }
}

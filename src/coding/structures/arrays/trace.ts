// All the evidence that there is of an array: which slot was written, which number moved, and in what order.
import { Series } from '../series.js';

/** A write to several slots at once, as when an array is cleared. */
export const MANY_SLOTS = -1;

/** The length of a list that is appended to, and so has no last slot. */
export const UNBOUNDED = 2 ** 24;

/** Where an array lies. A new one begins whenever it is made afresh, grows, or has been out of sight. */
export interface Placement {
  address: number;
  length: number;
  slotSize: number;
}

export class NumberTrace {
  readonly values = new Series<number>();
  /** Its highest leap, lower value first. A pointer that wraps tells by this how long its ring is. */
  leap?: [low: number, high: number];
  /** Its first move, if that is a leap. It may be from whatever was left in its memory, so it proves nothing. */
  firstLeap?: [low: number, high: number];
  highest = 0;

  /** With a `step` it is a real pointer to things of that size, and stands at the slot that it points to. */
  constructor(
    public path: string,
    readonly step?: number,
  ) {}

  get hasMoved(): boolean {
    return this.values.end > 1;
  }

  note(time: number, value: number, place = 0): void {
    const { latest = value, end } = this.values;
    if (Object.is(value, latest) && end > 0) return;
    const [low, high] = [Math.min(value, latest), Math.max(value, latest)];
    // Going on by two is likelier a slip than the way back round a ring of three.
    const isLeap = low >= (this.step ?? 0) && high - low > (this.step ?? 1) * (value > latest ? 2 : 1);
    const [lowest = Infinity, highest = 0] = this.leap ?? [];
    if (isLeap && end === 1) this.firstLeap = [low, high];
    else if (isLeap && (high > highest || (high === highest && low < lowest))) this.leap = [low, high];
    this.highest = Math.max(this.highest, value || 0);
    this.values.push(time, value, place);
  }
}

export class ArrayTrace {
  /** Undefined while there is no such array. */
  readonly placements = new Series<Placement | undefined>();
  readonly writes = new Series<number>();
  /** Where it was last seen. */
  placement?: Placement;
  /** The highest slot that has been written by itself. */
  highest = -1;
  /** Changes whenever what has been traced must be read again. */
  revision = 0;
  /** Of a list that has been appended to: its real length, and what else has been done to it since. */
  #growth?: { length: number; isAssigned: boolean; isEndless: boolean };

  constructor(public path: string) {}

  place(time: number, placement?: Placement): void {
    this.placement = placement ?? this.placement;
    this.placements.push(time, placement);
    this.#growth = undefined;
  }

  /**
   * A list has gained a slot at its end. If it is only assigned to from some time on, it was an array that is being set
   * up, and had that length all along. If not, it is taken to have no end.
   */
  append(time: number, slot: number, place: number): void {
    const isEndless = !!this.#growth && (this.#growth.isAssigned || this.#growth.isEndless);
    this.#growth = undefined;
    this.note(time, new Set([slot]), place);
    this.#growth = { length: slot + 1, isAssigned: false, isEndless };
    this.#setLength(UNBOUNDED);
  }

  /** Slots that came with items in them, which no one line has put there. */
  noteGiven(time: number, slots: number[]): void {
    for (const slot of slots) this.writes.push(time, slot);
  }

  /** The slots that one line has written. It may blank one and fill another. */
  note(time: number, slots: Set<number>, place = 0): void {
    for (const slot of slots.size > 2 ? [MANY_SLOTS] : slots) {
      this.writes.push(time, slot, place);
      this.highest = Math.max(this.highest, slot);
    }
    if (!this.#growth || this.#growth.isEndless) return;
    this.#growth.isAssigned = true;
    this.#setLength(this.#growth.length);
  }

  #setLength(length: number): void {
    if (!this.placement || this.placement.length === length) return;
    this.placement.length = length;
    this.revision++;
  }
}

/** The slot that a number stands at, which may lie outside the array. A null pointer stands at −1. */
export function slotAt({ step }: NumberTrace, value: number, { address, slotSize }: Placement): number {
  if (!step) return value;
  return value === 0 ? -1 : Math.floor((value - address) / slotSize);
}

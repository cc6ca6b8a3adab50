import type { Series } from '../series.js';
import { type Design, type Pointers, type Role, ROLES, type Span } from './design.js';
import type { Operation } from './occupancy.js';
import { type ArrayTrace, type Placement, slotAt } from './trace.js';

/** What one line has done to an array and to a design's variables. */
export interface Event {
  time: number;
  place: number;
  /** Present if the array has been made, moved or lost. It is 0 for that last. */
  newLength?: number;
  slot?: number;
  /** What the extra count was, if it has fallen to 0 at a stroke. */
  clearedCount?: number;
  before: Pointers;
  pointers: Pointers;
}

/** An event, as one design reads it. */
export interface Move {
  /** The variables that have changed, and those of them that have thereby gone to another slot. */
  changed: Role[];
  moved: Role[];
  /** What the pointers now say, and the operation that would lead there. */
  span?: Span;
  operation?: Operation;
  /** Whether it is wrong in itself, wherever it has led. */
  isMisstep: boolean;
  isRestart: boolean;
  /** Whether the text lets it go any distance. */
  isJump: boolean;
  /** Whether the pointers stood outside the array, to mark an empty queue. */
  wasReset: boolean;
}

/** How far a variable has gone; NaN if it has only just come to exist. */
export const distanceOf = ({ pointers, before }: Event, role: Role): number =>
  (pointers[role] ?? 0) - (before[role] ?? 0);

/** A series, and the index of its next change. */
class Reading<T> {
  next = 0;

  constructor(readonly series?: Series<T>) {}

  get time(): number {
    if (!this.series) return Infinity;
    this.next = Math.max(this.next, this.series.start);
    return this.series.timeOf(this.next);
  }

  get value(): T | undefined {
    return this.series?.valueOf(this.next - 1);
  }

  /** Takes its next change, if that belongs to the event. */
  take(event: Event): boolean {
    if (this.time !== event.time) return false;
    event.place = this.series?.placeOf(this.next++) ?? 0;
    return true;
  }
}

/** Merges the traces that one design is about, in order of time. */
export class EventReader {
  #placements: Reading<Placement | undefined>;
  #writes: Reading<number>;
  /** One for each role. */
  #numbers: Reading<number>[];
  #extraCount: Reading<number>;
  #pointers: Pointers = {};

  constructor(
    private design: Design,
    private array: ArrayTrace,
  ) {
    this.#placements = new Reading(array.placements);
    this.#writes = new Reading(array.writes);
    this.#numbers = ROLES.map((role) => new Reading(design[role]?.values));
    this.#extraCount = new Reading(design.extraCount?.values);
  }

  /** Passes over all but the last so many writes before anything else happens, as of a loop that clears the array. */
  skipWrites(kept: number): void {
    this.#writes.next = Math.max(this.#writes.next, this.array.writes.indexAt(this.#nextMove) - kept);
  }

  next(): Event | undefined {
    const time = Math.min(this.#nextMove, this.#writes.time);
    const clearing = this.#clearingBefore(time);
    if (clearing) return clearing;
    if (time === Infinity) return undefined;
    const event: Event = { time, place: 0, before: this.#pointers, pointers: this.#pointers };
    let hasMoved = this.#placements.take(event);
    if (hasMoved) event.newLength = this.#placements.value?.length ?? 0;
    else if (this.#writes.take(event)) event.slot = this.#writes.value;
    for (const number of this.#numbers) hasMoved = number.take(event) || hasMoved;
    if (hasMoved) this.#pointers = this.#read();
    event.pointers = this.#pointers;
    return event;
  }

  #clearingBefore(time: number): Event | undefined {
    const count = this.#extraCount;
    while (count.time < time) {
      const event = { time: count.time, place: 0, before: this.#pointers, pointers: this.#pointers };
      const { value = 0 } = count;
      count.take(event);
      if (value > 1 && count.value === 0) return { ...event, clearedCount: value };
    }
    return undefined;
  }

  get #nextMove(): number {
    return this.#numbers.reduce((first, { time }) => Math.min(first, time), this.#placements.time);
  }

  #read(): Pointers {
    const placement = this.#placements.value;
    const [front, rear, count] = ROLES.map((role, place) => {
      const trace = this.design[role];
      return trace && (placement ? slotAt(trace, this.#numbers[place]?.value ?? NaN, placement) : NaN);
    });
    return { front, rear, count };
  }
}

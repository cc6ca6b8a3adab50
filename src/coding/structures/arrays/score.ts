import type { Design } from './design.js';
import type { Occupancy, Operation } from './occupancy.js';

/** How well a design has explained a run. */
export class Score {
  operations = 0;
  /** How often the pointers have done what it cannot, and how many writes have been to no purpose. */
  failures = 0;
  strays = 0;
  /** How often it must suppose that items were thrown away. */
  clearings = 0;
  /** When it explained its first operation, and when it first had a failure or a stray write. */
  beganAt = Infinity;
  cleanUntil = Number.MAX_SAFE_INTEGER;
  /** How much it must take on trust of how the array began: 0 if empty, 1 if seen to be filled, and 2 otherwise. */
  trust = 0;
  /** The most lines that have lain between a write and the move that took it in. */
  delay = 0;
  /** What has been done at each end. With fewer than two items, the ends cannot be told apart. */
  ends = { hasAddedFirst: false, hasRemovedFirst: false, hasRemovedLast: false };
  hasFrontMoved = false;
  /** Whether the pointers have come from outside the array, where they marked an empty queue. */
  hasLeftReset = false;
  hasWrapped = false;
  hasBegunWrapped = false;
  /** Whether items have been changed or moved where they lie. */
  isRewritten = false;

  /** `from` is the occupancy before it. */
  note({ front, rear, span }: Operation, from: Occupancy, { direction }: Design, delay: number): void {
    const { hasAddedFirst, hasRemovedFirst, hasRemovedLast } = this.ends;
    this.operations++;
    this.hasFrontMoved ||= front !== 0;
    this.delay = Math.max(this.delay, Math.abs(delay));
    this.ends = {
      hasAddedFirst: hasAddedFirst || front < 0,
      hasRemovedFirst: hasRemovedFirst || (front > 0 && from.size > 1),
      hasRemovedLast: hasRemovedLast || (rear < 0 && from.size > 1),
    };
    const last = span.first + (span.size - 1) * direction;
    this.hasWrapped ||= span.size > 0 && (last < 0 || last >= from.n);
    this.hasBegunWrapped ||= this.operations === 1 && this.hasWrapped;
  }

  blemish(kind: 'failures' | 'strays', time: number, count = 1): void {
    this[kind] += count;
    if (count > 0) this.cleanUntil = Math.min(this.cleanUntil, time);
  }

  get isClean(): boolean {
    return this.failures + this.strays === 0;
  }

  get hasBegunWell(): boolean {
    return this.beganAt < this.cleanUntil && this.trust < 2;
  }

  get isHopeless(): boolean {
    return (this.failures > 2 && 3 * this.failures > this.operations) || this.strays > 50 + this.operations;
  }
}

// What one design may say of a run: which slots were in use, and which lines were at fault.
import type { Fault } from '../found.js';
import { Series } from '../series.js';
import type { Span } from './design.js';
import type { Operation } from './occupancy.js';

export class Claims {
  /** The slots in use at each time; undefined where that is not known. */
  readonly spans = new Series<Span | undefined>();
  readonly faults: Fault[] = [];
  /** Once a pointer has gone wrong by itself, or an item is lost, nothing is claimed until it is set up afresh. */
  isBroken = false;
  /** After any other failure, nothing is claimed until the structure is seen to be empty, or to be filled afresh. */
  isInDoubt = false;
  /** How many of its first items were never seen to be written. Nothing is claimed until they have left. */
  unseen = 0;

  claim(time: number, span: Span | undefined): void {
    const claimed = this.isBroken || this.isInDoubt || this.unseen > 0 ? undefined : span;
    const { latest } = this.spans;
    if (claimed?.size !== latest?.size || claimed?.first !== latest?.first) this.spans.push(time, claimed);
  }

  withdrawFrom(time: number): void {
    this.spans.dropFrom(time);
    this.claim(time, undefined);
  }

  noteOperation(time: number, { front, span }: Pick<Operation, 'front' | 'span'>): void {
    this.unseen = Math.min(Math.max(0, this.unseen - Number(front > 0)), span.size);
    this.isInDoubt &&= span.size > 0;
    this.claim(time, span);
  }

  noteBreak(time: number): void {
    this.isBroken = true;
    this.withdrawFrom(time);
  }
}

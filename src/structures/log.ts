import type { Cell } from './cell.js';

/** What a step did. Listings tag their lines with these names. */
export type Label =
  | 'aim'
  | 'eat'
  | 'pending'
  | 'crash'
  | 'win'
  | `queue.${'read' | 'front' | 'write' | 'rear' | 'length' | 'full' | 'empty' | 'copy' | 'grow'}`
  | `map.${'read' | 'write'}`
  | `screen.${'read' | 'draw'}`
  | `deck.${'fill' | 'mark' | 'front' | 'back' | 'pack' | 'count' | 'swap' | 'shrink'}`
  | `retry.${'reject' | 'accept'}`
  | 'scan.compare'
  | 'random';

/** What a run of steps is about: one `screen.draw` erases the tail, another draws the head. */
export type Topic =
  'move' | 'neck' | 'tail' | 'head' | 'erase' | 'redraw' | 'end' | 'mark' | 'pack' | 'draw' | 'retry' | 'food';

/** The values that a step used. `from` and `to` are a value, or a place, before and after. */
export interface Values {
  slot?: number;
  index?: number;
  item?: unknown;
  cell?: Cell;
  value?: number | string;
  below?: number;
  from?: number;
  to?: number;
}

export interface Step extends Values {
  label: Label;
  topic: Topic;
}

export const COUNTERS = ['writes', 'comparisons', 'draws', 'painted'] as const;
export type Counter = (typeof COUNTERS)[number];

/** Thrown out of a tick to leave the structures as they stand between two lines. */
export const HALT = Symbol();

/** Every structure reports its work here. Highlights, narration, line stepping and costs all read this one log. */
export class Log {
  tick = 0;
  topic: Topic = 'move';

  /** Elements written to an array: the queue's, the map's or the deck's. */
  writes = 0;
  /** Elements looked at in order to decide something. */
  comparisons = 0;
  draws = 0;
  painted = 0;

  meals = 0;
  wraps = 0;
  deals = 0;

  /** Set only while a tick is being recorded; the counters always run. */
  steps?: Step[];
  haltAfter = Infinity;

  step(label: Label, values?: Values): void {
    if (this.steps && this.steps.push({ label, topic: this.topic, ...values }) >= this.haltAfter) throw HALT;
  }

  /** Runs a safeguard that is no part of the lesson, leaving no trace of it. */
  unrecorded<T>(look: () => T): T {
    const { steps, comparisons } = this;
    this.steps = undefined;
    const result = look();
    Object.assign(this, { steps, comparisons });
    return result;
  }
}

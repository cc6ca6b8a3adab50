import type { Label, Step, StepTopic, StepValues } from './steps.js';

export const COUNTERS = ['writes', 'comparisons', 'draws', 'painted', 'nodes'] as const;
export type Counter = (typeof COUNTERS)[number];

/** Thrown out of a tick to leave the structures as they stand between two lines. */
const HALT = Symbol('halt');

/** Every structure reports its work here. Highlights, narration, line stepping and costs all read this one log. */
export class Log {
  tick = 0;
  topic: StepTopic = 'move';

  /** Elements written to an array: the queue's, the map's or the deck's. A node's item and its link count too. */
  writes = 0;
  /** Elements looked at in order to decide something. */
  comparisons = 0;
  draws = 0;
  painted = 0;
  /** Nodes that a linked list has had to make. */
  nodes = 0;

  meals = 0;
  wraps = 0;
  deals = 0;

  /** Set only while work is being recorded; the counters always run. */
  private steps?: Step[];
  private haltAfter = Infinity;

  get isRecording(): boolean {
    return this.steps !== undefined;
  }

  step<L extends Label>(label: L, values: StepValues[L]): void {
    if (!this.steps) return;
    this.steps.push({ label, topic: this.topic, ...values } as Step);

    // This is how a tick is stopped at any line, though no program knows that it can be.
    if (this.steps.length >= this.haltAfter) throw HALT;
  }

  /** Runs `work` and gives its steps. It is cut short after `haltAfter` of them. */
  record(work: () => void, haltAfter = Infinity): Step[] {
    const steps: Step[] = [];
    this.steps = steps;
    this.haltAfter = haltAfter;
    try {
      work();
    } catch (thrown) {
      if (thrown !== HALT) throw thrown;
    } finally {
      this.steps = undefined;
    }
    return steps;
  }

  /** Runs a safeguard that is no part of the lesson, leaving no trace of it. */
  unrecorded<T>(look: () => T): T {
    const { steps, comparisons } = this;
    this.steps = undefined;
    const result = look();
    this.steps = steps;
    this.comparisons = comparisons;
    return result;
  }
}

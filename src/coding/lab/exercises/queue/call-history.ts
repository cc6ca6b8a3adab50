import type { Datum } from '../../../../runtimes/protocol.js';
import type { CallResult } from '../../grading/grader.js';

export type Method = 'Queue' | 'enqueue' | 'dequeue' | 'size';

/** One call on the pupil's queue. */
export interface QueueCall extends CallResult {
  method: Method;
  item?: string;
  /** What a right queue holds afterwards, oldest first. */
  held: string[];
}

/** The calls on one queue so far. */
export interface CallHistory {
  capacity: number;
  calls: QueueCall[];
  /** The arrays that are not the queue's own, as find-methods.ts has found. */
  otherArrays: Set<string>;
}

export type Slots = [name: string, values: Datum[]];

export const arraysIn = ({ fields }: QueueCall, { otherArrays }: CallHistory): Slots[] =>
  fields.filter((field): field is Slots => Array.isArray(field[1]) && !otherArrays.has(field[0]));

/** The array that is the queue: one that holds its items, and for choice one that has kept its length. */
export function ringIn(check: QueueCall, history: CallHistory): Slots | undefined {
  const firstLengths = new Map(
    arraysIn(history.calls[0] ?? check, history).map(([name, { length }]) => [name, length]),
  );
  const likeness = ([name, values]: Slots) =>
    2 * Number(check.held.some((item) => values.includes(item))) +
    Number(values.length > 0 && values.length === firstLengths.get(name));
  return arraysIn(check, history).sort((a, b) => likeness(b) - likeness(a))[0];
}

import type { Datum } from '../../../../runtimes/protocol.js';
import type { Answer } from '../../judging/exam.js';

export type Method = 'Queue' | 'enqueue' | 'dequeue' | 'size';

/** One call on the pupil's queue. */
export interface Check extends Answer {
  method: Method;
  item?: string;
  /** What a right queue holds afterwards, oldest first. */
  held: string[];
}

/** One queue's life so far. */
export interface Life {
  capacity: number;
  checks: Check[];
  /** The arrays that are not the queue's own, as the survey has found. */
  bystanders: Set<string>;
}

export type Slots = [name: string, values: Datum[]];

export const arraysIn = ({ fields }: Check, { bystanders }: Life): Slots[] =>
  fields.filter((field): field is Slots => Array.isArray(field[1]) && !bystanders.has(field[0]));

/** The array that is the queue: one that holds its items, and for choice one that has kept its length. */
export function ringIn(check: Check, life: Life): Slots | undefined {
  const firstLengths = new Map(arraysIn(life.checks[0] ?? check, life).map(([name, { length }]) => [name, length]));
  const likeness = ([name, values]: Slots) =>
    2 * Number(check.held.some((item) => values.includes(item))) +
    Number(values.length > 0 && values.length === firstLengths.get(name));
  return arraysIn(check, life).sort((a, b) => likeness(b) - likeness(a))[0];
}

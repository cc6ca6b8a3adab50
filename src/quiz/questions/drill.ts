import { actionOf, type Op } from '../../core/input/ops.js';
import { copyOf } from '../../core/structures/copy.js';
import type { OperationName, Step } from '../../core/structures/steps.js';
import { readIn, record, type Structure, writeIn } from '../../core/structures/structure.js';
import type { TextbookQueue } from '../../core/structures/textbook-queue.js';
import { memoize } from './memoize.js';

export type DrillQueue = TextbookQueue<unknown>;

/** One operation, with the structure as it leaves it. */
export interface Operation<S extends Structure = Structure> {
  op: Op;
  name: OperationName;
  queue: S;
  steps: readonly Step[];
}

/** A structure alone, and what is then done to it. */
export interface Drill<S extends Structure = Structure> {
  start: S;
  operations: Operation<S>[];
}

/** A sheet tries thousands of drills on the teacher's queue, which may be huge. They have few beginnings, and share them. */
const operationOn = memoize((before: Structure, op: Op): Operation => {
  const queue = copyOf(before);
  const action = actionOf(op, before);
  // No question is about a doubling's single copies.
  const steps = record(queue, action).filter(({ label }) => label !== 'queue.copy');
  return { op, name: action.operation, queue, steps };
});

export function drillOf<S extends Structure>(start: S, ops: readonly Op[]): Drill<S> {
  const operations: Operation<S>[] = [];
  for (const op of ops) operations.push(operationOn(operations.at(-1)?.queue ?? start, op) as Operation<S>);
  return { start, operations };
}

/** Whether it met a full structure, or an empty one, and did nothing. */
export const wasRefused = ({ steps }: Operation): boolean => !readIn(steps) && !writeIn(steps);

import { hasStep, type Label, type Step, stepsOf } from '../../core/structures/steps.js';
import { type Action, isAddition } from '../../core/structures/structure.js';
import type { QueueMoment } from './frame.js';

type OperationName = Action['operation'];

/** A tick has other steps too, so its operations are told by their labels. */
const OPERATIONS: Partial<Record<Label, OperationName>> = {
  'queue.full': 'enqueue',
  'queue.copy': 'enqueue',
  'queue.resize': 'enqueue',
  'queue.start': 'enqueue',
  'queue.rear': 'enqueue',
  'queue.write': 'enqueue',
  'queue.added': 'enqueue',
  'queue.read': 'dequeue',
  'queue.front': 'dequeue',
  'queue.reset': 'dequeue',
  'queue.removed': 'dequeue',
};

function operationOf(step: Step): OperationName | undefined {
  if (step.label === 'queue.length') return step.to > step.from ? 'enqueue' : 'dequeue';
  if (step.label.startsWith('list.')) return step.topic === 'head' ? 'enqueue' : 'dequeue';
  return OPERATIONS[step.label];
}

/** An operation that stands between two of its lines. Until it ends, the structure's variables may disagree. */
export interface HaltedOperation {
  name: OperationName;
  /** Its steps so far, the last of them, and the one to come. */
  done: readonly Step[];
  last: Step;
  next: Step;
}

export function haltedOperation(frame: QueueMoment): HaltedOperation | undefined {
  const { steps, allSteps } = frame;
  const last = steps.at(-1);
  const next = allSteps[steps.length];
  if (!last || !next) return undefined;
  if (frame.kind === 'standalone') return frame.operation && { name: frame.operation, done: steps, last, next };
  const name = operationOf(last);
  if (!name || operationOf(next) !== name) return undefined;
  const start = steps.findLastIndex((step) => operationOf(step) !== name) + 1;
  return { name, done: steps.slice(start), last, next };
}

/** Which items a picture shows as being in the queue. */
export interface Occupancy {
  /** Their places, from `start` up to but not including `end`. */
  start: number;
  end: number;
  /** The slot of an item that has begun to join or to leave, and so is neither in the queue nor stale. */
  inTransit?: number;
}

/** A pointer may take in a slot before it is written, or give one up before it is read. */
export function occupancyOf(frame: QueueMoment): Occupancy {
  const { size } = frame.queue;
  if (frame.kind === 'found') return { start: 0, end: size, inTransit: frame.inTransit };
  const operation = haltedOperation(frame);
  if (!operation) return { start: 0, end: size };

  const { name, done, last, next } = operation;
  if (!isAddition(name)) return { start: 0, end: size, inTransit: stepsOf([...done, next], 'queue.read')[0]?.slot };
  const inTransit = stepsOf(done, 'queue.write')[0]?.slot;
  if (name === 'addFirst') return { start: stepsOf(done, 'queue.front', 'queue.reset').length, end: size, inTransit };
  // A shifted array grows at its front.
  return { start: Number(last.label === 'queue.length'), end: size - Number(hasStep(done, 'queue.rear')), inTransit };
}

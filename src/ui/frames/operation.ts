import { hasStep, type Label, type Step, stepsOf } from '../../core/structures/steps.js';
import type { QueueMoment } from './frame.js';

type OperationName = 'enqueue' | 'dequeue';

const OPERATIONS: Partial<Record<Label, OperationName>> = {
  'queue.full': 'enqueue',
  'queue.copy': 'enqueue',
  'queue.grow': 'enqueue',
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
  return OPERATIONS[step.label];
}

/** An enqueue or a dequeue that stands between two of its lines. Until it ends, the queue's variables may disagree. */
export interface HaltedOperation {
  name: OperationName;
  /** Its steps so far, the last of them, and the one to come. */
  done: readonly Step[];
  last: Step;
  next: Step;
}

export function haltedOperation({ steps, allSteps }: QueueMoment): HaltedOperation | undefined {
  const last = steps.at(-1);
  const next = allSteps[steps.length];
  const name = last && operationOf(last);
  if (!name || !next || operationOf(next) !== name) return undefined;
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
  const operation = haltedOperation(frame);
  if (!operation) return { start: 0, end: size };

  const { name, done, last, next } = operation;
  if (name === 'dequeue') {
    const [read] = stepsOf([...done, next], 'queue.read');
    return { start: 0, end: size, inTransit: hasStep(done, 'queue.front') ? read?.slot : undefined };
  }
  return {
    // A shifted array grows at its front.
    start: Number(last.label === 'queue.length'),
    end: size - Number(hasStep(done, 'queue.rear')),
    inTransit: stepsOf(done, 'queue.write')[0]?.slot,
  };
}

import { rethrow } from '../../core/input/input-error.js';
import type { Op } from '../../core/input/ops.js';
import { readQueueSetup } from '../../core/input/queue-setup.js';
import { conventionOf } from '../../core/structures/convention.js';
import { isLinear } from '../../core/structures/queue.js';
import type { Random } from '../../core/structures/random.js';
import { hasStep, stepsOf } from '../../core/structures/steps.js';
import { drawOps, drawQueue, type Drill, drillOf, type DrillQueue, newItems } from './drill.js';
import { DRILL_QUESTIONS, type DrillKind } from './drill-questions.js';
import type { Question } from './question.js';

/** A drawn trace table has so many of each operation. */
const TRACED = { enqueues: 4, dequeues: 3 };
/** After this many draws, any drill will do. */
const DRAWS = 40;

/** What the teacher has fixed about a question on a queue alone. The rest is drawn. */
export interface QuestionSpec {
  convention: string;
  queue?: DrillQueue;
  ops?: readonly Op[];
  /** Whether the plainest question on her queue is wanted, rather than more practice on it. */
  isAsSet: boolean;
}

/** The operations that a trace table will have; those that are drawn, in no particular order. */
export function tracedOps({ ops, isAsSet }: QuestionSpec): readonly Op[] {
  const { enqueues, dequeues } = TRACED;
  return ops && isAsSet ? ops : [...Array<Op>(enqueues).fill(''), ...Array<Op>(dequeues).fill(null)];
}

/** Operations that are given with no queue are done to a new one. */
function queueFor({ convention, queue, ops }: QuestionSpec, random: Random): DrillQueue {
  if (queue) return queue;
  return ops ? readQueueSetup({ convention }, rethrow).queue : drawQueue(conventionOf(convention), random);
}

/** A good table has a wrap, unless it cannot, and one operation that must be checked first. */
function isWorthTracing({ start, operations }: Drill): boolean {
  const steps = operations.flatMap((operation) => operation.steps);
  const wraps = stepsOf(steps, 'queue.front', 'queue.rear').some(({ from, to }) => to < from);
  return (wraps || isLinear(start)) && stepsOf(steps, 'queue.full', 'queue.empty', 'queue.reset').length === 1;
}

export function drawTrace(spec: QuestionSpec, random: Random): Drill {
  for (let draws = 1; ; draws++) {
    const queue = queueFor(spec, random);
    if (spec.ops && spec.isAsSet) return drillOf(queue, spec.ops);
    const drill = drillOf(queue, drawOps(queue, TRACED.enqueues, TRACED.dequeues, random));
    if (isWorthTracing(drill) || draws === DRAWS) return drill;
  }
}

/** The least that must be done for a question of this kind to make sense. */
function plainOps(kind: DrillKind, queue: DrillQueue): Op[] {
  if (kind === 'pk') return [null];
  if (kind === 'kk') return newItems(queue, 1);
  if (kind !== 'slot') return [];
  return queue.isFull && queue.overflow === 'refuse' ? [null, ...newItems(queue, 1)] : newItems(queue, 1);
}

/** The teacher's operations. A question on the slot stops at the last item that gets one. */
function opsAsSet(kind: DrillKind, queue: DrillQueue, ops?: readonly Op[]): readonly Op[] {
  if (!ops) return plainOps(kind, queue);
  if (kind !== 'slot') return ops;
  const lastWrite = drillOf(queue, ops).operations.findLastIndex(({ steps }) => hasStep(steps, 'queue.write'));
  return lastWrite < 0 ? plainOps(kind, queue) : ops.slice(0, lastWrite + 1);
}

function drawnOps(kind: DrillKind, queue: DrillQueue, spec: QuestionSpec, random: Random): Op[] {
  const isOfState = kind === 'size' || kind === 'full';
  if (isOfState && !spec.queue && !spec.ops) return [];
  const [more, fewer] = [1 + random.below(3), random.below(2)];
  return kind === 'pk' ? drawOps(queue, fewer, more, random) : drawOps(queue, more, fewer, random);
}

/** Two in three that are drawn are edge cases. Where no slot is written, it asks whether the queue is full. */
export function drawQuestion(kind: DrillKind, spec: QuestionSpec, random: Random): Question {
  const wantsEdge = random.below(3) > 0;
  for (let draws = 1; ; draws++) {
    const queue = queueFor(spec, random);
    const ops = spec.isAsSet ? opsAsSet(kind, queue, spec.ops) : drawnOps(kind, queue, spec, random);
    const drill = drillOf(queue, ops);
    const question = DRILL_QUESTIONS[kind](drill);
    if (spec.isAsSet || question?.isEdge === wantsEdge || draws === DRAWS)
      return question ?? DRILL_QUESTIONS.full(drill);
  }
}

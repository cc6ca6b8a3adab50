import type { Op } from '../../core/input/ops.js';
import { present } from '../../core/structures/checked.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import { isLinear } from '../../core/structures/queue.js';
import type { Random } from '../../core/structures/random.js';
import { isWrap, stepsOf } from '../../core/structures/steps.js';
import { isAddition, readIn, type Structure, writeIn } from '../../core/structures/structure.js';
import { type Drill, drillOf, wasRefused } from './drill.js';
import type { Question } from './question.js';
import { type DrillKind, kindsFor, questionOn } from './structure-questions.js';
import {
  drawOps,
  drawStructure,
  emptyStructure,
  hasTwoEnds,
  newItems,
  type SubjectName,
  subjectOf,
} from './subjects.js';

/** A drawn trace table has so many of each operation. */
const TRACED = { additions: 4, removals: 3 };
/** After this many draws, any drill will do. */
const DRAWS = 40;

/** What the teacher has fixed about a question on a structure alone. The rest is drawn. */
export interface QuestionSpec {
  convention: string;
  /** What to draw, if she has set no structure of her own. */
  structure?: SubjectName;
  queue?: Structure;
  ops?: readonly Op[];
  /** Whether the plainest question on her structure is wanted, rather than more practice on it. */
  isAsSet: boolean;
}

/** The operations that a trace table will have; those that are drawn, in no particular order. */
export function tracedOps({ ops, isAsSet }: QuestionSpec): readonly Op[] {
  const { additions, removals } = TRACED;
  return ops && isAsSet ? ops : [...Array<Op>(additions).fill(''), ...Array<Op>(removals).fill(null)];
}

/** Her structure; or a new one of the kind that is asked about, to which any operations that she gives are done. */
export const sampleOf = ({ queue, structure = 'queue', convention }: Omit<QuestionSpec, 'isAsSet'>): Structure =>
  queue ?? emptyStructure(structure, convention);

function structureFor(spec: QuestionSpec, random: Random): Structure {
  const { queue, ops, structure = 'queue', convention } = spec;
  return queue || ops ? sampleOf(spec) : drawStructure(structure, convention, random);
}

/**
 * A good table of an array has a wrap, unless it cannot, and one operation that must be checked first. One of a list has
 * no refusal, and uses a slot again.
 */
function isWorthTracing({ start, operations }: Drill): boolean {
  const subject = subjectOf(start);
  if (subject === 'list' || subject === 'table') {
    const firstRemoval = operations.findIndex(({ name }) => !isAddition(name));
    return !operations.some(wasRefused) && operations.slice(firstRemoval).some(({ name }) => isAddition(name));
  }
  const steps = operations.flatMap((operation) => operation.steps);
  const wraps = stepsOf(steps, 'queue.front', 'queue.rear').some(
    (step) => isWrap(step) && !!step.isBack === (subject === 'deque'),
  );
  return (wraps || isLinear(start)) && stepsOf(steps, 'queue.full', 'queue.empty', 'queue.reset').length === 1;
}

export function drawTrace(spec: QuestionSpec, random: Random): Drill {
  for (let draws = 1; ; draws++) {
    const queue = structureFor(spec, random);
    if (spec.ops && spec.isAsSet) return drillOf(queue, spec.ops);
    const drill = drillOf(queue, drawOps(queue, TRACED.additions, TRACED.removals, random));
    if (isWorthTracing(drill) || draws === DRAWS) return drill;
  }
}

const isAboutAddition = (kind: DrillKind) => kind === 'slot' || kind === 'next';

/** The least that must be done for a question of this kind to make sense. */
function plainOps(kind: DrillKind, queue: Structure): Op[] {
  if (kind === 'pk') return [null];
  if (kind === 'item') return queue.size > 0 ? [null] : [...newItems(queue, 1), null];
  if (kind === 'kk' || kind === 'top' || kind === 'free' || (kind === 'size' && !hasTwoEnds(queue)))
    return newItems(queue, 1);
  if (!isAboutAddition(kind)) return [];
  return queue.isFull && (queue.overflow ?? 'refuse') === 'refuse' ? [null, ...newItems(queue, 1)] : newItems(queue, 1);
}

/** A question on a slot stops at the last item that gets one, and one on an item at the last that is given. */
function upToSubject(kind: DrillKind, queue: Structure, ops: readonly Op[]): readonly Op[] {
  if (!isAboutAddition(kind) && kind !== 'item') return ops;
  const stepIn = kind === 'item' ? readIn : writeIn;
  const last = drillOf(queue, ops).operations.findLastIndex(({ steps }) => stepIn(steps));
  return last < 0 ? plainOps(kind, queue) : ops.slice(0, last + 1);
}

function drawnOps(kind: DrillKind, queue: Structure, spec: QuestionSpec, random: Random): readonly Op[] {
  const isOfState = (kind === 'size' || kind === 'full') && hasTwoEnds(queue);
  if (kind === 'link' || ((isOfState || kind === 'walk') && !spec.queue && !spec.ops)) return [];
  const [more, fewer] = [1 + random.below(3), random.below(2)];
  const ops =
    kind === 'pk' || kind === 'item' ? drawOps(queue, fewer, more, random) : drawOps(queue, more, fewer, random);
  // A queue's question on a slot may run on past it. A seed must give the same question in every release.
  return subjectOf(queue) === 'queue' && hasTwoEnds(queue) && kind === 'slot' ? ops : upToSubject(kind, queue, ops);
}

/** Two in three that are drawn are edge cases. Where there is no such question, it asks how full the structure is. */
export function drawQuestion(wanted: DrillKind, spec: QuestionSpec, random: Random): Question {
  const wantsEdge = random.below(3) > 0;
  for (let draws = 1; ; draws++) {
    const queue = structureFor(spec, random);
    // In a queue with no rear, the next slot is what the rear would have told.
    const kind = kindsFor(queue).includes(wanted) || wanted === 'item' ? wanted : 'slot';
    const asSet = () => (spec.ops ? upToSubject(kind, queue, spec.ops) : plainOps(kind, queue));
    const drill = drillOf(queue, spec.isAsSet ? asSet() : drawnOps(kind, queue, spec, random));
    const question = questionOn(kind, drill);
    if (spec.isAsSet || question?.isEdge === wantsEdge || draws === DRAWS) {
      return question ?? present(questionOn(isLinked(queue) ? 'size' : 'full', drill));
    }
  }
}

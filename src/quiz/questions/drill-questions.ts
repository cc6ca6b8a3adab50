import { rearIsFree } from '../../core/structures/convention.js';
import { isLinear, numberOf } from '../../core/structures/queue.js';
import { hasStep, stepsOf } from '../../core/structures/steps.js';
import { isAddition, type Structure } from '../../core/structures/structure.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import { COUNT, KK, phrase, type Pointer } from '../../i18n/phrase.js';
import { itemText } from '../../ui/views/item-text.js';
import { movedOn, slotAfter, slotZero } from './arithmetic.js';
import type { Drill as AnyDrill, DrillQueue } from './drill.js';
import type { Mistake, Question } from './question.js';
import { fullSolution, sizeSolution, sizeStatement } from './state-questions.js';
import { opText, pointerWords, ruleFor, statementOf } from './statement.js';

// Questions about a queue alone. They have no snake in them.

type Drill = AnyDrill<DrillQueue>;

export function sceneOf<S extends Structure>({ start, operations }: AnyDrill<S>, ask: QuizKey) {
  const ops = operations.map(({ op }) => op);
  const end = operations.at(-1)?.queue ?? start;
  const question = {
    before: { body: start },
    after: { body: end },
    operations,
    steps: operations.flatMap(({ steps }) => steps),
    prompt: [
      ...statementOf(start),
      ...ruleFor(start, ops),
      ...(ops.length > 0 ? ['opsAre' as const] : []),
      ask,
    ] satisfies QuizKey[],
    words: { ...pointerWords(start), ops: ops.map((op) => opText(op, start)).join(', ') },
    picture: 'queue' as const,
  };
  return { end, question, steps: question.steps };
}

function stepped(queue: DrillQueue, slot: number, steps: number): number {
  return steps === 0 ? slot : stepped(queue, slotAfter(queue, slot), steps - 1);
}

const pointerQuestion = (which: Pointer) => (drill: Drill) => {
  const { start, operations } = drill;
  const isFront = which === 'pk';
  const { end, question, steps } = sceneOf(drill, isFront ? 'askPkThen' : 'askKkThen');
  const from = start[which];
  const answer = end[which];
  const tries = operations.filter(({ op }) => (op === null) === isFront).length;
  const moves = stepsOf(steps, isFront ? 'queue.read' : 'queue.write').length;
  const [doubles, resets] = [hasStep(steps, 'queue.resize'), hasStep(steps, 'queue.reset')];
  const hasJumped = doubles || resets || (isFront && hasStep(steps, 'queue.start'));
  const wraps = !hasJumped && answer !== from + moves;

  const mistakes: Mistake[] = [
    [doubles ? stepped(start, from, moves) : undefined, 'forgotDoubling'],
    [resets ? stepped(start, from, moves) : undefined, 'forgotReset'],
    [wraps ? from + moves : undefined, 'forgotWrap'],
    slotZero(start),
    [tries > moves ? stepped(start, from, tries) : undefined, isFront ? 'missedEmpty' : 'missedFull'],
    [
      isLinear(start) && !isFront && from + tries > start.slots.length - 1 ? numberOf(start, 0) : undefined,
      'wrappedLinear',
    ],
    [end[isFront ? 'kk' : 'pk'], 'swappedPointers'],
  ];
  const working = movedOn(start, which, hasJumped ? 0 : moves, answer);
  const isEdge = wraps || hasJumped || tries > moves;
  return { ...question, pointsAt: doubles ? undefined : 'slot', answer, mistakes, working, isEdge } satisfies Question;
};

/** There is none if the last enqueue is refused. */
function slot(drill: Drill): Question | undefined {
  const { question, steps } = sceneOf(drill, 'askSlotThen');
  const enqueue = drill.operations.findLast(({ op }) => op !== null);
  const [write] = stepsOf(enqueue?.steps ?? [], 'queue.write');
  if (!enqueue || !write) return undefined;

  const { queue } = enqueue;
  const answer = numberOf(queue, write.slot);
  const [first, last] = [numberOf(queue, 0), numberOf(queue, queue.slots.length - 1)];
  const hasWrapped = answer === first && !isLinear(queue);
  const wrongOrder: Mistake = rearIsFree(queue.convention)
    ? [queue.kk, 'writeThenMove']
    : [hasWrapped ? last : answer - 1, 'moveThenWrite'];
  return {
    ...question,
    words: { ...question.words, item: itemText(write.item) },
    pointsAt: hasStep(steps, 'queue.resize') ? undefined : 'slot',
    answer,
    mistakes: [
      [hasWrapped ? last + 1 : undefined, 'forgotWrap'],
      slotZero(queue),
      wrongOrder,
      [queue.pk, 'swappedPointers'],
    ],
    working: phrase`slots[${KK}] = slots[${answer}]`,
    isEdge: answer === first || answer === last,
  };
}

/** With nothing to do first, the items would give the answer away. */
const standing = (prompt: QuizKey[]) => ({ prompt, picture: 'pointers' }) as const;

function size(drill: Drill): Question {
  const { start, operations } = drill;
  const { end, question, steps } = sceneOf(drill, 'askSizeThen');
  const solution = sizeSolution(end);
  if (operations.length === 0) return { ...question, ...solution, ...standing([...sizeStatement(start), 'askSize']) };

  const unchecked = operations.reduce((sum, { name }) => sum + (isAddition(name) ? 1 : -1), start.size);
  const missed: Mistake = [unchecked, unchecked > end.size ? 'missedFull' : 'missedEmpty'];
  const [added, removed] = [stepsOf(steps, 'queue.write').length, stepsOf(steps, 'queue.read').length];
  const counted = phrase`${COUNT} = ${start.size} + ${added} − ${removed} = ${end.size}`;
  const working = start.convention.fullTest === 'count' ? counted : solution.working;
  return { ...question, ...solution, working, mistakes: [missed, ...solution.mistakes] };
}

function full(drill: Drill): Question {
  const { end, question } = sceneOf(drill, 'askFullThen');
  const asItStands = drill.operations.length === 0 && standing([...statementOf(end), 'askFull']);
  return { ...question, ...fullSolution(end), ...asItStands };
}

export const QUEUE_QUESTIONS = { pk: pointerQuestion('pk'), kk: pointerQuestion('kk'), slot, size, full };

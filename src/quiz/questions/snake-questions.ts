import { sameCell } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import { hasRear, rearIsFree } from '../../core/structures/convention.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import { isRing, itemsOf, numberOf, type RingState } from '../../core/structures/queue.js';
import { hasStep, stepsOf } from '../../core/structures/steps.js';
import { readIn } from '../../core/structures/structure.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import { KK, phrase, PK, type Pointer, textOf } from '../../i18n/phrase.js';
import { movedOn, slotAfter, slotZero } from './arithmetic.js';
import { cellAnswer, type GameScene, type Mistake, type Question } from './question.js';
import { fullSolution, sizeSolution, sizeStatement } from './state-questions.js';
import { conventionIn, pointerWords, statementOf } from './statement.js';

const MAX_LISTED = 9;

const moveIn = ({ steps }: GameScene): QuizKey => (hasStep(steps, 'eat') ? 'movesToFood' : 'moves');

/** What a pupil must be told, because it does not follow from the move alone. */
function twistIn({ steps }: GameScene): QuizKey[] {
  if (hasStep(steps, 'queue.resize')) return ['doubles'];
  if (!hasStep(steps, 'queue.full') && !hasStep(steps, 'pending')) return [];
  return [hasStep(steps, 'queue.read') ? 'dropsTail' : 'keepsTail'];
}

/** The facts that every question about a plain ring needs. */
function ringScene(scene: GameScene) {
  const ring = scene.before.body;
  const next = scene.after.body;
  if (!ring.storage.storesFront || !isRing(ring) || !isRing(next)) return undefined;
  const doubles = hasStep(scene.steps, 'queue.resize');
  const keepsTail = !hasStep(scene.steps, 'queue.read');
  const lead = [...statementOf(ring), moveIn(scene), ...twistIn(scene)];
  return { ring, next, doubles, keepsTail, lead, words: pointerWords(ring) };
}

function pointerQuestion(which: Pointer) {
  const name = which === 'pk' ? PK : KK;
  return (scene: GameScene): Question | undefined => {
    const facts = ringScene(scene);
    if (!facts || (which === 'kk' && !hasRear(facts.ring.convention))) return undefined;
    const { ring, next, doubles, keepsTail, lead, words } = facts;
    const from = ring[which];
    const answer = next[which];
    const stepped = slotAfter(ring, from);
    const stays = which === 'pk' && keepsTail;
    const wraps = stepped < from && !doubles && !stays;

    const withoutDoubling = stays ? from : stepped;
    const afterDoubling =
      which === 'kk' && !ring.convention ? phrase`${KK} = ${ring.size} + 1 = ${answer}` : phrase`${name} = ${answer}`;
    return {
      ...scene,
      prompt: [...lead, which === 'pk' ? 'askPk' : 'askKk'],
      words,
      picture: 'queue',
      pointsAt: doubles ? undefined : 'slot',
      answer,
      mistakes: [
        [doubles ? withoutDoubling : undefined, 'forgotDoubling'],
        [stays ? stepped : undefined, 'tailStays'],
        [wraps ? from + 1 : undefined, 'forgotWrap'],
        slotZero(ring),
        [next[which === 'pk' ? 'kk' : 'pk'], 'swappedEnds'],
        [doubles ? undefined : from, 'offByOne'],
      ],
      working: doubles ? afterDoubling : movedOn(ring, which, stays ? 0 : 1, answer),
      isEdge: doubles || stays || wraps,
    };
  };
}

function slot(scene: GameScene): Question | undefined {
  const facts = ringScene(scene);
  const [write] = stepsOf(scene.steps, 'queue.write');
  if (!facts || !write) return undefined;
  const { ring, doubles, lead, words } = facts;
  const n = ring.slots.length;
  const answer = numberOf(ring, write.slot);
  const [first, last] = [numberOf(ring, 0), numberOf(ring, n - 1)];
  const writesFirst = rearIsFree(conventionIn(ring));
  const nextFree = writesFirst ? ring.kk : slotAfter(ring, ring.kk);
  const before = answer === first && !doubles ? last : answer - 1;
  return {
    ...scene,
    prompt: [...lead, 'askSlot'],
    words,
    picture: 'queue',
    pointsAt: 'slot',
    answer,
    mistakes: [
      [doubles ? nextFree : undefined, 'forgotDoubling'],
      [answer === first && !doubles ? last + 1 : undefined, 'forgotWrap'],
      slotZero(ring),
      writesFirst
        ? [doubles ? answer + 1 : slotAfter(ring, answer), hasRear(ring.convention) ? 'writeThenMove' : 'offByOne']
        : [before, 'moveThenWrite'],
      [ring.pk, 'swappedEnds'],
      [doubles ? undefined : before, 'offByOne'],
    ],
    working: hasRear(ring.convention) ? phrase`slots[${KK}] = slots[${answer}]` : [],
    isEdge: doubles || answer === first || answer === last,
  };
}

/** A question about the ring as it stands, with no tick to come. */
const standing = (scene: GameScene, ring: RingState) =>
  ({ ...scene, after: scene.before, steps: [], words: pointerWords(ring), picture: 'pointers' }) as const;

function size(scene: GameScene): Question | undefined {
  const ring = ringScene(scene)?.ring;
  if (!ring || !hasRear(ring.convention)) return undefined;
  return { ...standing(scene, ring), prompt: [...sizeStatement(ring), 'askSize'], ...sizeSolution(ring) };
}

function full(scene: GameScene): Question | undefined {
  const ring = ringScene(scene)?.ring;
  return ring && { ...standing(scene, ring), prompt: [...statementOf(ring), 'askFull'], ...fullSolution(ring) };
}

function writes(scene: GameScene): Question | undefined {
  const { before, after, steps } = scene;
  if (isLinked(before.body) || hasStep(steps, 'queue.resize') || hasStep(steps, 'queue.full')) return undefined;
  const isShift = before.body.storage.shiftsOn === 'enqueue';
  const answer = stepsOf(steps, 'queue.copy', 'queue.write').length;
  const tooFew = [1, 2].map((count): Mistake => [count, 'everySegment']);
  const tooMany = [after.body.size, before.body.size, 2].map((count): Mistake => [count, 'onlyEnds']);
  return {
    ...scene,
    prompt: [isShift ? 'shiftIs' : 'endsAre', moveIn(scene), 'askWrites'],
    words: { n: before.body.size },
    picture: 'board',
    answer,
    mistakes: isShift ? tooFew : tooMany,
    working: isShift ? phrase`${answer - 1} + 1 = ${answer}` : [],
    isEdge: hasStep(steps, 'eat'),
  };
}

function tail(scene: GameScene): Question | undefined {
  const { before, after, steps } = scene;
  const { head } = before;
  const cells = itemsOf(before.body);
  const isListable = cells.length >= 3 && cells.length <= MAX_LISTED;
  if (!isListable || !readIn(steps) || hasStep(steps, 'eat')) return undefined;
  const shown = at(cells, 0);
  // Repainting erases every cell, and a head that follows its tail closely leaves none blank.
  if (steps.some(({ topic }) => topic === 'erase') || sameCell(shown, after.head)) return undefined;
  return {
    ...scene,
    prompt: ['snakeIs', 'moves', 'askTail'],
    words: { cells: cells.map(textOf).join(' ') },
    picture: 'board',
    pointsAt: 'cell',
    answer: cellAnswer(shown),
    mistakes: [
      [cellAnswer(head), 'swappedEnds'],
      [cellAnswer(at(cells, 1)), 'offByOne'],
      [cellAnswer({ x: shown.y, y: shown.x }), 'swappedXY'],
    ],
    working: phrase`dequeue() = ${shown}`,
    isEdge: Math.abs(shown.x - head.x) + Math.abs(shown.y - head.y) <= 2,
    shown,
  };
}

export const SNAKE_QUESTIONS = { pk: pointerQuestion('pk'), kk: pointerQuestion('kk'), slot, size, full, writes, tail };

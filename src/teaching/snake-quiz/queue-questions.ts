import { KK, phrase, PK, textOf, type Pointer } from '../../i18n/phrase.js';
import type { QuizKey } from '../../i18n/voices.js';
import { sameCell } from '../../structures/cell.js';
import { at } from '../../structures/checked.js';
import { isRing, itemsOf } from '../../structures/queue.js';
import { hasStep, stepsOf } from '../../structures/steps.js';
import { cellAnswer, type Mistake, type Question, type Scene } from './question.js';

const MOST_LISTED = 9;

const moveIn = ({ steps }: Scene): QuizKey => (hasStep(steps, 'eat') ? 'movesToFood' : 'moves');

/** What a pupil must be told, because it does not follow from the move alone. */
function twistIn({ steps }: Scene): QuizKey[] {
  if (hasStep(steps, 'queue.grow')) return ['doubles'];
  if (!hasStep(steps, 'queue.full') && !hasStep(steps, 'pending')) return [];
  return [hasStep(steps, 'queue.read') ? 'dropsTail' : 'keepsTail'];
}

/** The facts that every question about a plain ring needs. */
function ringScene(scene: Scene) {
  const ring = scene.before.body;
  const next = scene.after.body;
  if (ring.kind !== 'ring' || !isRing(ring) || !isRing(next)) return undefined;
  const { pk, kk } = ring;
  const n = ring.slots.length;
  const doubles = hasStep(scene.steps, 'queue.grow');
  const keepsTail = !hasStep(scene.steps, 'queue.read');
  const move = [moveIn(scene), ...twistIn(scene)];
  return { ring, next, pk, kk, n, doubles, keepsTail, move, words: { a: pk, b: kk, n } };
}

function pointerQuestion(which: Pointer) {
  const name = which === 'pk' ? PK : KK;
  return (scene: Scene): Question | undefined => {
    const facts = ringScene(scene);
    if (!facts) return undefined;
    const { ring, next, n, doubles, keepsTail, move, words } = facts;
    const from = ring[which];
    const answer = next[which];
    const stepped = (from + 1) % n;
    const stays = which === 'pk' && keepsTail;

    const withoutDoubling = stays ? from : stepped;
    const plainWorking = stays ? phrase`${PK} = ${from}` : phrase`${name} = (${from} + 1) % ${n} = ${answer}`;
    const doubledWorking = which === 'pk' ? phrase`${PK} = 0` : phrase`${KK} = ${ring.size} + 1 = ${answer}`;
    return {
      ...scene,
      prompt: ['ringIs', ...move, which === 'pk' ? 'askPk' : 'askKk'],
      words,
      picture: 'queue',
      pointsAt: doubles ? undefined : 'slot',
      answer,
      mistakes: [
        [doubles ? withoutDoubling : undefined, 'forgotDoubling'],
        [stays ? stepped : undefined, 'tailStays'],
        [from === n - 1 && !doubles && !stays ? n : undefined, 'forgotWrap'],
        [next[which === 'pk' ? 'kk' : 'pk'], 'swappedEnds'],
        [doubles ? undefined : from, 'offByOne'],
      ],
      working: doubles ? doubledWorking : plainWorking,
      isEdge: doubles || stays || answer === 0,
    };
  };
}

function slot(scene: Scene): Question | undefined {
  const facts = ringScene(scene);
  if (!facts) return undefined;
  const { pk, kk, n, doubles, move, words } = facts;
  const answer = stepsOf(scene.steps, 'queue.write')[0]?.slot;
  if (answer === undefined) return undefined;
  return {
    ...scene,
    prompt: ['ringIs', ...move, 'askSlot'],
    words,
    picture: 'queue',
    pointsAt: 'slot',
    answer,
    mistakes: [
      [doubles ? kk : undefined, 'forgotDoubling'],
      [kk === 0 && !doubles ? n : undefined, 'forgotWrap'],
      [doubles ? answer + 1 : (kk + 1) % n, 'writeThenMove'],
      [pk, 'swappedEnds'],
      [doubles ? undefined : (kk + n - 1) % n, 'offByOne'],
    ],
    working: phrase`slots[${KK}] = slots[${answer}]`,
    isEdge: doubles || kk === 0 || kk === n - 1,
  };
}

/** A question about the ring as it stands, with no tick to come. */
const standing = (scene: Scene, words: Question['words']) =>
  ({ ...scene, after: scene.before, steps: [], words, picture: 'pointers' }) as const;

function size(scene: Scene): Question | undefined {
  const facts = ringScene(scene);
  if (!facts) return undefined;
  const { ring, pk, kk, n, words } = facts;
  return {
    ...standing(scene, words),
    prompt: ['ringIs', 'askSize'],
    answer: ring.size,
    mistakes: [
      [kk - pk, 'forgotWrap'],
      [pk - kk, 'swappedEnds'],
      [n - ring.size, 'swappedEnds'],
    ],
    working:
      kk < pk
        ? phrase`${KK} + n − ${PK} = ${kk} + ${n} − ${pk} = ${ring.size}`
        : phrase`${KK} − ${PK} = ${kk} − ${pk} = ${ring.size}`,
    isEdge: kk < pk,
  };
}

const WHY = { full: 'spareSlot', empty: 'equalIsEmpty', neither: 'roomLeft' } as const;

function full(scene: Scene): Question | undefined {
  const facts = ringScene(scene);
  if (!facts) return undefined;
  const { ring, pk, kk, n, words } = facts;
  const ifNotEmpty = ring.isFull ? 'full' : 'neither';
  const answer = pk === kk ? 'empty' : ifNotEmpty;
  const choices = ['full', 'empty', 'neither'] satisfies QuizKey[];
  const test = phrase`(${KK} + 1) % n = (${kk} + 1) % ${n} = ${(kk + 1) % n} ${ring.isFull ? '=' : '≠'} ${PK}`;
  return {
    ...standing(scene, words),
    prompt: ['ringIs', 'askFull'],
    choices,
    answer,
    mistakes: choices.map((choice) => [choice, WHY[answer]]),
    working: pk === kk ? phrase`${PK} = ${KK}` : test,
    isEdge: answer !== 'neither',
  };
}

function writes(scene: Scene): Question | undefined {
  const { before, after, steps } = scene;
  if (hasStep(steps, 'queue.grow') || hasStep(steps, 'queue.full')) return undefined;
  const isShift = before.body.kind === 'shift';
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

function tail(scene: Scene): Question | undefined {
  const { before, after, steps } = scene;
  const { head } = before;
  const cells = itemsOf(before.body);
  const isListable = cells.length >= 3 && cells.length <= MOST_LISTED;
  if (!isListable || !hasStep(steps, 'queue.read') || hasStep(steps, 'eat')) return undefined;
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

export const QUEUE_QUESTIONS = { pk: pointerQuestion('pk'), kk: pointerQuestion('kk'), slot, size, full, writes, tail };

import { POINTER_WORDS } from '../../elements/shared/narration.js';
import { textOf } from '../../locales/say.js';
import type { Program } from '../../programs/program.js';
import { sameCell } from '../../structures/cell.js';
import { itemAt, itemsOf, type Ring } from '../../structures/queue.js';
import { cellAnswer, type Question, type Scene } from './question.js';
import type { QuizKey } from './strings.js';

const { pk: PK, kk: KK } = POINTER_WORDS;

const MOST_LISTED = 9;

const has = ({ steps }: Scene, label: string) => steps.some((step) => step.label === label);
const ringOf = ({ body }: Program) => (body.kind === 'ring' ? (body as Ring<unknown>) : undefined);

/** The facts that every question about a plain ring needs. */
function ringScene(scene: Scene) {
  const [ring, next] = [ringOf(scene.before), ringOf(scene.after)];
  if (!ring || !next) return undefined;
  const { pk, kk } = ring;
  const n = ring.slots.length;
  const doubles = has(scene, 'queue.grow');
  const keepsTail = !has(scene, 'queue.read');
  const move: QuizKey[] = [has(scene, 'eat') ? 'movesToFood' : 'moves'];
  if (has(scene, 'queue.full') || has(scene, 'pending'))
    move.push(doubles ? 'doubles' : keepsTail ? 'keepsTail' : 'dropsTail');
  return { ring, next, pk, kk, n, doubles, keepsTail, move, words: { a: pk, b: kk, n } };
}

function pointerQuestion(which: 'pk' | 'kk') {
  return (scene: Scene): Question | undefined => {
    const facts = ringScene(scene);
    if (!facts) return undefined;
    const { ring, next, n, doubles, keepsTail, move, words } = facts;
    const [from, answer, name] = [ring[which], next[which], POINTER_WORDS[which]];
    const stays = which === 'pk' && keepsTail;
    const afterDoubling = which === 'pk' ? `${PK} = 0` : `${KK} = ${ring.size} + 1 = ${answer}`;
    return {
      ...scene,
      prompt: ['ringIs', ...move, which === 'pk' ? 'askPk' : 'askKk'],
      words,
      picture: 'queue',
      pointsAt: doubles ? undefined : 'slot',
      answer,
      mistakes: [
        [doubles ? (stays ? from : (from + 1) % n) : undefined, 'forgotDoubling'],
        [stays ? (from + 1) % n : undefined, 'tailStays'],
        [from === n - 1 && !doubles && !stays ? n : undefined, 'forgotWrap'],
        [next[which === 'pk' ? 'kk' : 'pk'], 'swappedEnds'],
        [doubles ? undefined : from, 'offByOne'],
      ],
      working: doubles ? afterDoubling : stays ? `${PK} = ${from}` : `${name} = (${from} + 1) % ${n} = ${answer}`,
      isEdge: doubles || stays || answer === 0,
    };
  };
}

function slot(scene: Scene): Question | undefined {
  const facts = ringScene(scene);
  if (!facts) return undefined;
  const { pk, kk, n, doubles, move, words } = facts;
  const answer = scene.steps.find(({ label }) => label === 'queue.write')!.slot!;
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
    working: `slots[${KK}] = slots[${answer}]`,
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
        ? `${KK} + n − ${PK} = ${kk} + ${n} − ${pk} = ${ring.size}`
        : `${KK} − ${PK} = ${kk} − ${pk} = ${ring.size}`,
    isEdge: kk < pk,
  };
}

function full(scene: Scene): Question | undefined {
  const facts = ringScene(scene);
  if (!facts) return undefined;
  const { ring, pk, kk, n, words } = facts;
  const answer = pk === kk ? 'empty' : ring.isFull ? 'full' : 'neither';
  const why = ({ empty: 'equalIsEmpty', full: 'spareSlot', neither: 'roomLeft' } as const)[answer];
  const choices = ['full', 'empty', 'neither'] satisfies QuizKey[];
  return {
    ...standing(scene, words),
    prompt: ['ringIs', 'askFull'],
    choices,
    answer,
    mistakes: choices.map((choice) => [choice, why]),
    working:
      pk === kk
        ? `${PK} = ${KK}`
        : `(${KK} + 1) % n = (${kk} + 1) % ${n} = ${(kk + 1) % n} ${ring.isFull ? '=' : '≠'} ${PK}`,
    isEdge: answer !== 'neither',
  };
}

function writes(scene: Scene): Question | undefined {
  const { before, after, steps } = scene;
  if (has(scene, 'queue.grow') || has(scene, 'queue.full')) return undefined;
  const isShift = before.body.kind === 'shift';
  const answer = steps.filter(({ label }) => label === 'queue.copy' || label === 'queue.write').length;
  return {
    ...scene,
    prompt: [isShift ? 'shiftIs' : 'endsAre', has(scene, 'eat') ? 'movesToFood' : 'moves', 'askWrites'],
    words: { n: before.body.size },
    picture: 'board',
    answer,
    mistakes: isShift
      ? [
          [1, 'everySegment'],
          [2, 'everySegment'],
        ]
      : [
          [after.body.size, 'onlyEnds'],
          [before.body.size, 'onlyEnds'],
          [2, 'onlyEnds'],
        ],
    working: isShift ? `${answer - 1} + 1 = ${answer}` : '1',
    isEdge: has(scene, 'eat'),
  };
}

function tail(scene: Scene): Question | undefined {
  const { body, head } = scene.before;
  const shown = itemAt(body, 0);
  // Repainting erases every cell, and a head that follows its tail closely leaves none blank.
  const isMuddled = scene.steps.some(({ topic }) => topic === 'erase') || sameCell(shown, scene.after.head);
  const isListable = body.size >= 3 && body.size <= MOST_LISTED;
  if (!has(scene, 'queue.read') || has(scene, 'eat') || isMuddled || !isListable) return undefined;
  return {
    ...scene,
    prompt: ['snakeIs', 'moves', 'askTail'],
    words: { cells: itemsOf(body).map(textOf).join(' ') },
    picture: 'board',
    pointsAt: 'cell',
    answer: cellAnswer(shown)!,
    mistakes: [
      [cellAnswer(head), 'swappedEnds'],
      [cellAnswer(itemAt(body, 1)), 'offByOne'],
      [`${shown!.y},${shown!.x}`, 'swappedXY'],
    ],
    working: `dequeue() = (${cellAnswer(shown)})`,
    isEdge: Math.abs(shown!.x - head.x) + Math.abs(shown!.y - head.y) <= 2,
    shown,
  };
}

export const QUEUE_QUESTIONS = { pk: pointerQuestion('pk'), kk: pointerQuestion('kk'), slot, size, full, writes, tail };

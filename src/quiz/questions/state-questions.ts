import { sizeOffset, USUAL, wordsFor } from '../../core/structures/convention.js';
import { isLinear, type RingState } from '../../core/structures/queue.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import { KK, type Phrase, phrase, PK } from '../../i18n/phrase.js';
import { formulasOf, inNames, inNumbers, sizeFormula } from '../../ui/views/formulas.js';
import type { Mistake, Question } from './question.js';
import { conventionIn, statementOf } from './statement.js';

// What can be asked of a ring as it stands, in a game or alone.

type Solution = Pick<Question, 'answer' | 'mistakes' | 'working' | 'isEdge' | 'choices'>;

const isUsual = (ring: RingState) => wordsFor(conventionIn(ring)) === USUAL;

/** Whether only the count or the flag can tell if it is full or empty. */
const isAmbiguous = ({ stored, size, isFull }: RingState): boolean => stored !== undefined && (size === 0 || isFull);

function sizeSum(ring: RingState): string {
  const convention = conventionIn(ring);
  if (isUsual(ring)) return ring.kk < ring.pk ? 'kk + n - pk' : 'kk - pk';
  // The count is the answer, so the way to it is by the pointers.
  if (convention.fullTest === 'count' && !isAmbiguous(ring))
    return formulasOf({ ...convention, fullTest: 'spare' }).size;
  return sizeFormula(convention, ring);
}

export function sizeSolution(ring: RingState): Solution {
  const { pk, kk, size, slots } = ring;
  const n = slots.length;
  const offset = sizeOffset(conventionIn(ring));
  const sum = sizeSum(ring);
  const numbers = sum.includes(' ') ? ` = ${inNumbers(sum, ring)}` : '';
  const swapped = ring.convention ? 'swappedPointers' : 'swappedEnds';
  const ofConvention: Mistake[] = [
    [isAmbiguous(ring) ? n - size : undefined, 'pointersCannotTell'],
    [offset > 0 ? size - 1 : undefined, 'bothEndsCount'],
    [offset < 0 ? size + 1 : undefined, 'neitherEndCounts'],
  ];
  return {
    answer: size,
    mistakes: [...ofConvention, [kk - pk + offset, 'forgotWrap'], [pk - kk, swapped], [n - size, swapped]],
    working: sum === '0' ? inNames(formulasOf(conventionIn(ring)).isEmpty) : [...inNames(sum), `${numbers} = ${size}`],
    isEdge: kk < pk || isAmbiguous(ring),
  };
}

const WHY_USUAL = { full: 'spareSlot', empty: 'equalIsEmpty', neither: 'roomLeft', both: 'whyBoth' } as const;
const WHY = { full: 'whyFull', empty: 'whyEmpty', neither: 'whyNeither', both: 'whyBoth' } as const;

function fullnessOf({ size, isFull }: RingState): keyof typeof WHY {
  if (size === 0) return isFull ? 'both' : 'empty';
  return isFull ? 'full' : 'neither';
}

function fullnessTest(ring: RingState): Phrase {
  const { kk, size, slots, isFull } = ring;
  const n = slots.length;
  if (isUsual(ring) && size === 0) return phrase`${PK} = ${KK}`;
  if (isUsual(ring)) return phrase`(${KK} + 1) % n = (${kk} + 1) % ${n} = ${(kk + 1) % n} ${isFull ? '=' : '≠'} ${PK}`;

  const name = size === 0 && !isFull ? 'isEmpty' : 'isFull';
  const test = formulasOf(conventionIn(ring))[name];
  return [`${name}: `, ...inNames(test), ` → ${inNumbers(test, ring)} → ${size === 0 || isFull}`];
}

export function fullSolution(ring: RingState): Solution {
  const answer = fullnessOf(ring);
  // A linear queue that has been used up is both.
  const choices: QuizKey[] = isLinear(ring) ? ['full', 'empty', 'neither', 'both'] : ['full', 'empty', 'neither'];
  const why = (isUsual(ring) ? WHY_USUAL : WHY)[answer];
  const mistakes = choices.map((choice): Mistake => [choice, why]);
  return { choices, answer, mistakes, working: fullnessTest(ring), isEdge: answer !== 'neither' };
}

/** The sentences that a question on the size needs. A count would give it away, but the pointers may not be enough. */
export function sizeStatement(ring: RingState): QuizKey[] {
  const hidesCount = conventionIn(ring).fullTest === 'count';
  const hint: QuizKey[] = hidesCount && isAmbiguous(ring) ? [ring.isFull ? 'isNotEmpty' : 'isNotFull'] : [];
  return [...statementOf(ring, !hidesCount), ...hint];
}

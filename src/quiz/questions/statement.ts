import type { Op } from '../../core/input/ops.js';
import { type Convention, conventionOf } from '../../core/structures/convention.js';
import { isRing, numberOf, type QueueState, type RingState } from '../../core/structures/queue.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import { paragraph, type Phrase } from '../../i18n/phrase.js';
import type { MessageArgs, Translator } from '../../i18n/translator.js';
import { formulasOf, inNames } from '../../ui/views/formulas.js';
import { itemText } from '../../ui/views/item-text.js';
import type { Question } from './question.js';

// A question must stand alone, on paper too, so it says which book's queue it means.

const MARKS = { next: 'marksNext', last: 'marksLast', before: 'marksBefore' } as const;
const FULL_TESTS = {
  spare: 'tellsSpare',
  count: 'tellsCount',
  flag: 'tellsFlag',
  reset: 'tellsReset',
  linear: 'tellsLinear',
} as const;
const RULES = { refuse: 'fullRefuses', grow: 'fullGrows', overwrite: 'fullOverwrites' } as const;

export const conventionIn = (queue: QueueState): Convention => queue.convention ?? conventionOf();

/** The ring as it stands, and its convention. A game's usual ring needs no more than its pointers. */
export function statementOf({ convention, stored }: RingState, tellsStored = true): QuizKey[] {
  if (!convention) return ['ringIs'];
  const { marks, fullTest } = convention;
  const keys: QuizKey[] = [fullTest === 'linear' ? 'linearIs' : 'queueIs', MARKS[marks], FULL_TESTS[fullTest]];
  return tellsStored && stored !== undefined ? [...keys, 'storedIs'] : keys;
}

/** What a full queue does, if any of these operations could meet one. */
export const ruleFor = ({ overflow }: RingState, ops: readonly Op[]): QuizKey[] =>
  ops.some((op) => op !== null) ? [RULES[overflow]] : [];

export const pointerWords = ({ pk, kk, slots }: RingState) => ({ a: pk, b: kk, n: slots.length });

/** What any sentence about a queue may use, whichever question it is in. */
function conventionWords(queue: QueueState): MessageArgs {
  const convention = conventionIn(queue);
  const { isEmpty, isFull } = formulasOf(convention);
  return {
    first: numberOf(queue, 0),
    last: isRing(queue) ? numberOf(queue, queue.slots.length - 1) : undefined,
    none: numberOf(queue, -1),
    name: convention.fullTest,
    stored: queue.stored,
    emptyTest: inNames(isEmpty),
    fullTest: inNames(isFull),
  };
}

/** Sentences about one queue. */
export function sentencesOn(
  queue: QueueState,
  keys: readonly QuizKey[],
  words: MessageArgs,
  t: Translator<QuizKey>,
): Phrase {
  const all = { ...conventionWords(queue), ...words };
  return paragraph(keys.map((key) => t.phrase(key, all)));
}

export const promptOf = (
  { before, prompt, words, direction }: Question,
  t: Translator<QuizKey>,
  say: Translator,
): Phrase => sentencesOn(before.body, prompt, { ...words, direction: direction && say(direction) }, t);

export const opText = (op: Op): string => (op === null ? 'dequeue()' : `enqueue(${itemText(op)})`);

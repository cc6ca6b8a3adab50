import { actionOf, itemIn, type Op } from '../../core/input/ops.js';
import { range } from '../../core/structures/bounds.js';
import { type Convention, conventionOf, hasRear } from '../../core/structures/convention.js';
import { isLinked, type LinkedNodes } from '../../core/structures/linked-nodes.js';
import { isRing, isStack, numberOf, type QueueState } from '../../core/structures/queue.js';
import type { Structure } from '../../core/structures/structure.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import { paragraph, type Phrase } from '../../i18n/phrase.js';
import type { MessageArgs, Translator } from '../../i18n/translator.js';
import { formulasIn, inNames } from '../../ui/views/formulas.js';
import { itemText } from '../../ui/views/item-text.js';
import { storedIn } from '../../ui/views/names.js';
import type { Question } from './question.js';

// A question must stand alone, on paper too, so it says which book's queue it means.

const MARKS = {
  next: 'marksNext',
  last: 'marksLast',
  before: 'marksBefore',
  outside: 'marksOutside',
  'front-only': 'marksFrontOnly',
} as const;
const FULL_TESTS = {
  spare: 'tellsSpare',
  count: 'tellsCount',
  flag: 'tellsFlag',
  reset: 'tellsReset',
  linear: 'tellsLinear',
} as const;
const RULES = { refuse: 'fullRefuses', grow: 'fullGrows', overwrite: 'fullOverwrites', resize: 'fullResizes' } as const;

export const conventionIn = (queue: QueueState): Convention => queue.convention ?? conventionOf();

const MAX_LISTED = 20;

function listStatement({ design, size }: LinkedNodes<unknown>): QuizKey[] {
  const holds = size > 0 ? 'listIs' : 'listIsEmpty';
  const keys: QuizKey[] = design.table ? ['tableIs', 'freeListIs'] : [holds];
  return [...keys, ...(design.hasSentinel ? ['hasDummy' as const] : []), 'placesFromZero'];
}

/** The structure as it stands, and its convention. A game's usual ring needs no more than its pointers. */
export function statementOf(queue: QueueState, tellsStored = true): QuizKey[] {
  const { convention, stored } = queue;
  if (isLinked(queue)) return listStatement(queue);
  if (!convention) return ['ringIs'];
  const { marks, fullTest } = convention;
  if (isStack(queue)) return ['stackIs', marks === 'last' ? 'topIsLast' : 'topIsNext'];
  const withRear = fullTest === 'linear' ? 'linearIs' : 'queueIs';
  const keys: QuizKey[] = [hasRear(convention) ? withRear : 'frontOnlyIs', MARKS[marks], FULL_TESTS[fullTest]];
  if (tellsStored && stored !== undefined) keys.push('storedIs');
  if (queue.hasBothEnds) keys.push('hasBothEnds');
  if (queue.hasBothEnds && isRing(queue) && fullTest === 'count' && queue.kk < numberOf(queue)) keys.push('rearEnters');
  return keys;
}

/** What a full structure does, if any of these operations could meet one. One that resizes may also halve. */
export function ruleFor(queue: QueueState, ops: readonly Op[]): QuizKey[] {
  const { overflow } = queue;
  if (!overflow || !ops.some((op) => itemIn(op) !== null || overflow === 'resize')) return [];
  return [isStack(queue) ? 'stackRefuses' : RULES[overflow]];
}

export function pointerWords(queue: QueueState): MessageArgs {
  if (isRing(queue)) return { a: queue.pk, b: queue.kk, n: queue.slots.length };
  if (!isLinked(queue)) return {};
  const items = range(0, Math.min(queue.size, MAX_LISTED)).map((place) => itemText(queue.at(place)));
  const listed = [...items, ...(queue.size > MAX_LISTED ? ['…'] : [])].join(', ');
  return { a: numberOf(queue, queue.front), b: numberOf(queue, queue.free), n: queue.nodes.length, items: listed };
}

/** What any sentence about a queue may use, whichever question it is in. */
function conventionWords(queue: QueueState): MessageArgs {
  const count = isLinked(queue) ? queue.nodes.length : isRing(queue) && queue.slots.length;
  const { isEmpty, isFull } = formulasIn(queue);
  return {
    first: numberOf(queue, 0),
    last: count ? numberOf(queue, count - 1) : undefined,
    none: numberOf(queue, -1),
    name: storedIn(queue),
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

/** An operation as a call, such as `insert(2, X)`. */
export function opText(op: Op, structure: Structure): string {
  const { operation, place, item } = actionOf(op, structure);
  return `${operation}(${[place ?? [], item === undefined ? [] : itemText(item)].flat().join(', ')})`;
}

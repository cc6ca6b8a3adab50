// Which questions each structure has. Most are one cell of its trace table, and share that table's known mistakes.
import { isPlain } from '../../core/input/ops.js';
import { at } from '../../core/structures/checked.js';
import { hasRear } from '../../core/structures/convention.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import { isRing, itemsOf, numberOf } from '../../core/structures/queue.js';
import { hasStep, isWrap, stepsOf } from '../../core/structures/steps.js';
import { isAddition, type Structure, writeIn } from '../../core/structures/structure.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import { KK, type Phrase, phrase, PK, textOf } from '../../i18n/phrase.js';
import { ahead, behind, formulasIn, inNames, inNumbers } from '../../ui/views/formulas.js';
import { itemText } from '../../ui/views/item-text.js';
import { type Drill, type DrillQueue, wasRefused } from './drill.js';
import { QUEUE_QUESTIONS, sceneOf } from './drill-questions.js';
import type { Mistake, Question } from './question.js';
import { conventionIn } from './statement.js';
import { hasTwoEnds, type SubjectName, subjectOf } from './subjects.js';
import { type Column, lineOf, trueLines } from './trace/cells.js';
import { rulesOf } from './trace/rules.js';

const KINDS = {
  queue: ['pk', 'kk', 'slot', 'size', 'full'],
  deque: ['pk', 'kk', 'slot', 'item', 'size', 'full'],
  stack: ['top', 'item', 'slot', 'size', 'full'],
  list: ['item', 'size', 'walk', 'link'],
  table: ['pk', 'free', 'slot', 'next', 'item', 'size', 'walk', 'link'],
} as const satisfies Record<SubjectName, string[]>;

export type DrillKind = (typeof KINDS)[SubjectName][number];

export const DRILL_KINDS: DrillKind[] = [...new Set(Object.values(KINDS).flat())];

/** What is asked about a structure if the teacher does not say. Any can also be asked for its `item`. */
export const kindsFor = (structure: Structure): DrillKind[] =>
  KINDS[subjectOf(structure)].filter((kind) => kind !== 'kk' || hasRear(structure.convention));

const CELLS = {
  pk: ['pk', 'askPkThen'],
  kk: ['kk', 'askKkThen'],
  top: ['kk', 'askKkThen'],
  free: ['kk', 'askKkThen'],
  slot: ['slot', 'askSlotThen'],
  next: ['next', 'askNextThen'],
  item: ['item', 'askItemThen'],
  size: ['size', 'askSizeThen'],
} as const satisfies Record<string, [Column, QuizKey]>;

/** The sum by which a ring's pointer has come to where it is, if one step did it. */
function workingFor(column: Column, { operations }: Drill): Phrase {
  const end = operations.at(-1)?.queue;
  if (!end || !isRing(end) || (column !== 'pk' && column !== 'kk')) return [];
  const steps = operations.flatMap((operation) => operation.steps);
  const move = stepsOf(steps, column === 'pk' ? 'queue.front' : 'queue.rear').at(-1);
  if (!move || numberOf(end, move.to) !== end[column] || hasStep(steps, 'queue.resize')) return [];
  const from = `${numberOf(end, move.from)}`;
  const convention = conventionIn(end);
  const stepsBack = convention.fullTest === 'linear' ? ahead(convention, from, -1) : behind(convention, from);
  return phrase`${column === 'pk' ? PK : KK} = ${inNumbers(move.isBack ? stepsBack : ahead(convention, from), end)} = ${end[column]}`;
}

/** A slip in a row leads straight to the wrong answer if no later row changes the cell. */
function mistakesIn(column: Column, drill: Drill): Mistake[] {
  const { start, operations } = drill;
  const lines = trueLines(drill);
  const isOfOneRow = column === 'item' || column === 'slot' || column === 'next';
  const answer = lines.at(-1)?.[column];
  const first = isOfOneRow ? lines.length - 1 : lines.findLastIndex((line) => line[column] !== answer) + 1;
  const valueOf = (cell: unknown) => (column === 'item' ? String(cell) : Number(cell === '' ? NaN : cell));
  return operations.slice(first).flatMap((operation, later) => {
    const before = operations[first + later - 1]?.queue ?? start;
    const herItems = itemsOf(before).map((item) => lineOf(before, item).item);
    const row = { operation, before, hers: lineOf(before), herItems };
    const known = rulesOf(start).knownMistakes(row, at(lines, first + later));
    return known
      .filter(([, line]) => line[column] !== answer)
      .map(([name, line]): Mistake => [valueOf(line[column]), name]);
  });
}

function cellQuestion(kind: keyof typeof CELLS, drill: Drill): Question | undefined {
  const [column, ask] = CELLS[kind];
  const { start, operations } = drill;
  const { question, steps, end } = sceneOf(drill, ask);
  const cell = (trueLines(drill).at(-1) ?? lineOf(start))[column];
  const last = operations.at(-1);
  const isOfAddition = column === 'slot' || column === 'next';
  if (cell === '' || cell === undefined || (isOfAddition && !(last && isAddition(last.name)))) return undefined;

  const usesFreedSlot = isLinked(start) && operations.some(({ name }) => !isAddition(name));
  const wraps = stepsOf(steps, 'queue.front', 'queue.rear').some(isWrap);
  const isSlot = column !== 'item' && column !== 'size' && !hasStep(steps, 'queue.resize');
  const written = operations.flatMap((operation) => writeIn(operation.steps)?.item ?? []);
  return {
    ...question,
    words: { ...question.words, item: itemText(written.at(-1)) },
    pointsAt: isSlot ? 'slot' : undefined,
    answer: column === 'item' ? cell : Number(cell),
    spellings: column === 'item' ? [...itemsOf(start), ...written].map(textOf) : undefined,
    isUnordered: isSlot && isLinked(start),
    mistakes: mistakesIn(column, drill),
    working: workingFor(column, drill),
    isEdge: wraps || usesFreedSlot || operations.some(wasRefused) || end.isFull || end.size === 0,
  };
}

function stackFullness(drill: Drill): Question | undefined {
  const { question, end } = sceneOf(drill, 'askStackFull');
  if (!isRing(end)) return undefined;
  const notFull = end.size === 0 ? 'empty' : 'neither';
  const answer = end.isFull ? 'full' : notFull;
  const choices: QuizKey[] = ['full', 'empty', 'neither'];
  const name = end.size === 0 ? 'isEmpty' : 'isFull';
  const test = formulasIn(end)[name];
  return {
    ...question,
    choices,
    answer,
    mistakes: choices.map((choice): Mistake => [choice, 'whyStack']),
    working: [`${name}: `, ...inNames(test), ` → ${inNumbers(test, end)} → ${answer !== 'neither'}`],
    isEdge: answer !== 'neither',
  };
}

function walk(drill: Drill): Question | undefined {
  const { question, end } = sceneOf(drill, 'askWalk');
  if (!isLinked(end) || end.size < 3) return undefined;
  const place = Math.floor((end.size * 2) / 3);
  const answer = place + end.dummies;
  const mistakes: Mistake[] = [
    [answer + 1, 'countedNodes'],
    [end.dummies > 0 ? place : undefined, 'forgotDummy'],
    [0, 'jumpedThere'],
    [1, 'jumpedThere'],
  ];
  return { ...question, words: { ...question.words, place }, answer, mistakes, working: [], isEdge: true };
}

function link(drill: Drill): Question | undefined {
  const { question, end } = sceneOf(drill, 'askLink');
  if (end.size < 2) return undefined;
  const choices: QuizKey[] = ['newNodeFirst', 'oldNodeFirst', 'eitherFirst'];
  const mistakes = choices.map((choice): Mistake => [choice, 'linkedTooSoon']);
  const words = { ...question.words, item: itemText(end.at(Math.floor(end.size / 2) - 1)) };
  return { ...question, words, choices, answer: 'newNodeFirst', mistakes, working: [], isEdge: true };
}

/** There is none where the operations leave nothing of that kind to ask. */
export function questionOn(kind: DrillKind, drill: Drill): Question | undefined {
  const { start, operations } = drill;
  if (kind === 'walk' || kind === 'link') return { walk, link }[kind](drill);
  const subject = subjectOf(start);
  const ofQueue = drill as Drill<DrillQueue>;
  if (kind === 'full') return subject === 'stack' ? stackFullness(drill) : QUEUE_QUESTIONS.full(ofQueue);

  if (hasTwoEnds(start) && kind === 'size') return QUEUE_QUESTIONS.size(ofQueue);
  // These count a pointer's steps, so each must be forwards and in one array.
  const onlyGoesOn =
    hasTwoEnds(start) &&
    subject === 'queue' &&
    start.overflow !== 'resize' &&
    operations.every(({ op }) => isPlain(op));
  if (onlyGoesOn && (kind === 'pk' || kind === 'kk' || kind === 'slot')) return QUEUE_QUESTIONS[kind](ofQueue);
  return cellQuestion(kind, drill);
}

import { type InputError, readNamed } from '../../core/input/input-error.js';
import { checkOps, formatOp, isPlain, type Op } from '../../core/input/ops.js';
import { at } from '../../core/structures/checked.js';
import { conventionOf, USUAL, wordsFor } from '../../core/structures/convention.js';
import { conventionIn, isInArray, isStack } from '../../core/structures/queue.js';
import type { Structure } from '../../core/structures/structure.js';
import { type Frame, hasGame, hasQueue } from '../../ui/frames/frame.js';
import type { Drill } from './drill.js';
import { type QuestionSpec, sampleOf, tracedOps } from './drill-generator.js';
import { KINDS, type QuestionKind, USUAL_KINDS } from './game-generator.js';
import type { AnswerKey, Question } from './question.js';
import { SEARCH_KINDS, type SearchKind } from './search-questions.js';
import { DRILL_KINDS, type DrillKind, kindsFor } from './structure-questions.js';
import { type SubjectName, subjectOf, SUBJECTS } from './subjects.js';
import { cellCount, lineOf } from './trace/cells.js';

export type Ask = QuestionKind | SearchKind | DrillKind | 'trace';
export const ASKS: Ask[] = [...new Set([...KINDS, ...SEARCH_KINDS, ...DRILL_KINDS]), 'trace'];

/** What can be asked of a structure alone. */
export const asksFor = (structure: Structure): Ask[] => [...new Set<Ask>([...kindsFor(structure), 'item', 'trace'])];

/** One question, or a drill to be traced in a table. */
export type Task = Question | Drill;
export const isTrace = (task: Drill | AnswerKey): task is Drill => 'start' in task;

/** What the teacher has set. */
export interface QuizConfig {
  kinds: readonly Ask[];
  count: number;
  /** Absent if each pupil draws their own. */
  seed?: number;
  convention: string;
  /** What is asked about, where that is not a queue or a game. */
  structure?: SubjectName;
  queue?: Structure;
  ops?: readonly Op[];
}

interface QuizOptions {
  ask?: Ask[];
  questions?: number;
  seed?: number;
  convention?: string;
  structure?: SubjectName;
  ops?: readonly Op[];
}

/** Only a ring has one that a quiz could be given. */
function conventionOfSubject(subject?: Frame): string | undefined {
  const convention = hasQueue(subject) && !isStack(subject.queue) ? conventionIn(subject.queue) : undefined;
  return convention && wordsFor(convention);
}

const isOwn = ({ queue, ops }: Pick<QuizConfig, 'queue' | 'ops'>) => queue !== undefined || ops !== undefined;

/** The kinds that only one structure has say which is meant. */
const SUBJECT_OF: Partial<Record<Ask, SubjectName>> = {
  top: 'stack',
  walk: 'list',
  link: 'list',
  free: 'table',
  next: 'table',
};

function structureOf({ ask = [], structure }: QuizOptions, subject?: Frame): SubjectName | undefined {
  if (hasGame(subject)) return undefined;
  const implied = SUBJECTS.findLast((name) => ask.some((kind) => SUBJECT_OF[kind] === name));
  const name = subject?.kind === 'standalone' ? subjectOf(subject.opening) : (structure ?? implied);
  return name === 'queue' ? undefined : name;
}

/** Why her operations cannot be done to what is asked about; nothing if they can. */
export function refusalOf(
  ops: readonly Op[],
  config: Pick<QuizConfig, 'queue' | 'structure' | 'convention'>,
): InputError | undefined {
  const errors: InputError[] = [];
  const check = () => checkOps(ops, sampleOf(config));
  if (!ops.every(isPlain)) readNamed('ops', ops.map(formatOp).join(' '), check, (error) => errors.push(error));
  return errors[0];
}

/** `subject` is the frame of what `for` names. Its convention outranks the quiz's. */
export function quizConfigOf(options: QuizOptions, follows: boolean, subject?: Frame): QuizConfig {
  const { ask = [], seed } = options;
  const queue = subject?.kind === 'standalone' ? subject.opening : undefined;
  const structure = structureOf(options, subject);
  const wanted = options.convention ?? USUAL;
  const takesConvention = !structure || (structure === 'deque' && conventionOf(wanted).fullTest !== 'linear');
  const about = { queue, structure, convention: conventionOfSubject(subject) ?? (takesConvention ? wanted : USUAL) };
  const ops = hasGame(subject) || !options.ops?.length || refusalOf(options.ops, about) ? undefined : options.ops;

  const alone = isOwn({ queue, ops }) || structure ? sampleOf(about) : undefined;
  const isOfGames = (kind: Ask) => !SUBJECT_OF[kind];
  const fitting = ask.filter((kind) => (alone ? asksFor(alone).includes(kind) : isOfGames(kind)));
  const usualOfGames = follows ? KINDS : USUAL_KINDS;
  const usual = alone ? kindsFor(alone) : usualOfGames;
  const kinds = fitting.length > 0 ? fitting : usual;
  const isEachOnce = alone || kinds.every((kind) => kind === 'trace');
  return { kinds, count: options.questions ?? (isEachOnce ? kinds.length : 5), seed, ...about, ops };
}

/** Where a structure's pointers stand, which is enough to tell it from most others. */
export function standingOf(structure: Structure): unknown[] {
  const { pk, kk, size } = lineOf(structure);
  return [isInArray(structure) ? structure.slots.length : undefined, pk, kk, size];
}

/** What tells two quizzes with no id apart. Saved progress is kept under it. */
export function nameOf(config: QuizConfig): string {
  const { kinds, count, convention, structure, queue, ops } = config;
  const opsText = ops?.map((op) => (isPlain(op) ? op : formatOp(op)));
  const own = isOwn(config) ? [convention, ...(queue ? standingOf(queue) : Array<undefined>(4)), opsText] : [];
  return ['quiz', kinds.join('-'), count, ...own, ...(structure ? [structure] : [])].join(':');
}

/** The kinds take turns. Each seed starts from another, unless the teacher's own order matters. */
export function kindAt(config: QuizConfig, seed: number, place: number): Ask {
  const { kinds } = config;
  const keepsOrder = isOwn(config) || kinds.includes('trace');
  return at(kinds, (keepsOrder ? place : seed + place) % kinds.length);
}

/** Her own question comes first, once for each kind. */
export const specAt = (config: QuizConfig, place: number): QuestionSpec => ({
  ...config,
  isAsSet: isOwn(config) && place < Math.min(config.kinds.length, config.count),
});

/** One mark for a question, and one for each cell of a trace table. */
export const marksAt = (config: QuizConfig, place: number): number =>
  kindAt(config, 0, place) === 'trace' ? cellCount(tracedOps(specAt(config, place)), sampleOf(config)) : 1;

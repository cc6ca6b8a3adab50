import type { Op } from '../../core/input/ops.js';
import { at } from '../../core/structures/checked.js';
import { USUAL, wordsFor } from '../../core/structures/convention.js';
import { conventionIn } from '../../core/structures/queue.js';
import { type Frame, hasGame, hasQueue } from '../../ui/frames/frame.js';
import type { Drill, DrillQueue } from './drill.js';
import { type QuestionSpec, tracedOps } from './drill-generator.js';
import { DRILL_QUESTIONS, type DrillKind } from './drill-questions.js';
import { KINDS, type QuestionKind, USUAL_KINDS } from './game-generator.js';
import type { AnswerKey, Question } from './question.js';
import { SEARCH_KINDS, type SearchKind } from './search-questions.js';
import { cellCount } from './trace/cells.js';

export type Ask = QuestionKind | SearchKind | 'trace';
export const ASKS: Ask[] = [...KINDS, ...SEARCH_KINDS, 'trace'];
export const DRILL_KINDS = Object.keys(DRILL_QUESTIONS) as DrillKind[];
/** What can be asked of a queue alone. */
export const QUEUE_ASKS: Ask[] = [...DRILL_KINDS, 'trace'];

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
  queue?: DrillQueue;
  ops?: readonly Op[];
}

interface QuizOptions {
  ask?: Ask[];
  questions?: number;
  seed?: number;
  convention?: string;
  ops?: readonly Op[];
}

/** A deque and a shifted array have none. */
function conventionOfSubject(subject?: Frame): string | undefined {
  const convention = hasQueue(subject) ? conventionIn(subject.queue) : undefined;
  return convention && wordsFor(convention);
}

const isOwn = ({ queue, ops }: Pick<QuizConfig, 'queue' | 'ops'>) => queue !== undefined || ops !== undefined;

/** `subject` is the frame of what `for` names. Its convention outranks the quiz's. */
export function quizConfigOf(options: QuizOptions, follows: boolean, subject?: Frame): QuizConfig {
  const { ask = [], seed } = options;
  const queue = subject?.kind === 'standalone' ? subject.opening : undefined;
  const ops = hasGame(subject) || !options.ops?.length ? undefined : options.ops;
  const isAlone = isOwn({ queue, ops });

  const fitting = ask.filter((kind) => !isAlone || QUEUE_ASKS.includes(kind));
  const usualOfGames = follows ? KINDS : USUAL_KINDS;
  const usual = isAlone ? DRILL_KINDS : usualOfGames;
  const kinds = fitting.length > 0 ? fitting : usual;
  const isEachOnce = isAlone || kinds.every((kind) => kind === 'trace');
  const count = options.questions ?? (isEachOnce ? kinds.length : 5);
  return { kinds, count, seed, convention: conventionOfSubject(subject) ?? options.convention ?? USUAL, queue, ops };
}

/** What tells two quizzes with no id apart. Saved progress is kept under it. */
export function nameOf(config: QuizConfig): string {
  const { kinds, count, convention, queue, ops } = config;
  const own = isOwn(config) ? [convention, queue?.slots.length, queue?.pk, queue?.kk, queue?.size, ops] : [];
  return ['quiz', kinds.join('-'), count, ...own].join(':');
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
  kindAt(config, 0, place) === 'trace' ? cellCount(tracedOps(specAt(config, place))) : 1;

import type { Op } from '../../core/input/ops.js';
import { at } from '../../core/structures/checked.js';
import { USUAL, wordsFor } from '../../core/structures/convention.js';
import { conventionIn } from '../../core/structures/queue.js';
import { type Frame, hasGame, hasQueue } from '../../ui/frames/frame.js';
import type { Drill, Queue } from './drill.js';
import { type Brief, tracedOps } from './drill-examiner.js';
import { DRILL_QUESTIONS, type DrillKind } from './drill-questions.js';
import { type Kind, KINDS, USUAL_KINDS } from './examiner.js';
import type { Question } from './question.js';
import { SEARCH_KINDS, type SearchKind } from './search-questions.js';
import { cellCount } from './trace/cells.js';

export type Ask = Kind | SearchKind | 'trace';
export const ASKS: Ask[] = [...KINDS, ...SEARCH_KINDS, 'trace'];
export const DRILL_KINDS = Object.keys(DRILL_QUESTIONS) as DrillKind[];
/** What can be asked of a queue alone. */
export const QUEUE_ASKS: Ask[] = [...DRILL_KINDS, 'trace'];

/** One question, or a drill to be traced in a table. */
export type Task = Question | Drill;
export const isTrace = (task: Task): task is Drill => 'start' in task;

/** What the teacher has set. */
export interface Syllabus {
  kinds: readonly Ask[];
  count: number;
  /** Absent if each pupil draws their own. */
  seed?: number;
  convention: string;
  queue?: Queue;
  ops?: readonly Op[];
}

interface Wishes {
  ask?: Ask[];
  questions?: number;
  seed?: number;
  convention?: string;
  ops?: readonly Op[];
}

/** A deque and a shifted array have none. */
export function conventionOfSubject(subject?: Frame): string | undefined {
  const convention = hasQueue(subject) ? conventionIn(subject.queue) : undefined;
  return convention && wordsFor(convention);
}

const isOwn = ({ queue, ops }: Pick<Syllabus, 'queue' | 'ops'>) => queue !== undefined || ops !== undefined;

/** `subject` is the frame of what `for` names. Its convention outranks the quiz's. */
export function syllabusOf(wishes: Wishes, follows: boolean, subject?: Frame): Syllabus {
  const { ask = [], seed } = wishes;
  const queue = subject?.kind === 'standalone' ? subject.opening : undefined;
  const ops = hasGame(subject) || !wishes.ops?.length ? undefined : wishes.ops;
  const isAlone = isOwn({ queue, ops });

  const fitting = ask.filter((kind) => !isAlone || QUEUE_ASKS.includes(kind));
  const usualOfGames = follows ? KINDS : USUAL_KINDS;
  const usual = isAlone ? DRILL_KINDS : usualOfGames;
  const kinds = fitting.length > 0 ? fitting : usual;
  const isEachOnce = isAlone || kinds.every((kind) => kind === 'trace');
  const count = wishes.questions ?? (isEachOnce ? kinds.length : 5);
  return { kinds, count, seed, convention: conventionOfSubject(subject) ?? wishes.convention ?? USUAL, queue, ops };
}

/** What tells two quizzes with no id apart. Saved progress is kept under it. */
export function nameOf(syllabus: Syllabus): string {
  const { kinds, count, convention, queue, ops } = syllabus;
  const own = isOwn(syllabus) ? [convention, queue?.slots.length, queue?.pk, queue?.kk, queue?.size, ops] : [];
  return ['quiz', kinds.join('-'), count, ...own].join(':');
}

/** The kinds take turns. Each seed starts from another, unless the teacher's own order matters. */
export function kindAt(syllabus: Syllabus, seed: number, place: number): Ask {
  const { kinds } = syllabus;
  const keepsOrder = isOwn(syllabus) || kinds.includes('trace');
  return at(kinds, (keepsOrder ? place : seed + place) % kinds.length);
}

/** Her own question comes first, once for each kind. */
export const briefAt = (syllabus: Syllabus, place: number): Brief => ({
  ...syllabus,
  isAsSet: isOwn(syllabus) && place < Math.min(syllabus.kinds.length, syllabus.count),
});

/** One mark for a question, and one for each cell of a trace table. */
export const marksAt = (syllabus: Syllabus, place: number): number =>
  kindAt(syllabus, 0, place) === 'trace' ? cellCount(tracedOps(briefAt(syllabus, place))) : 1;

import { markingOf } from '../../../quiz/questions/marks.js';
import type { Task } from '../../../quiz/questions/quiz-config.js';
import { taskFrom } from '../../../quiz/questions/recipe.js';
import type { SavedAnswer } from '../../../work/entries.js';

/** Null for an answer whose question cannot be set again. */
export type Remark = SavedAnswer | null;
export type Remarks = Map<SavedAnswer, Remark>;

/** Marks many answers again, and hands them to `take` a few at a time, until the signal is aborted. */
export type Remarker = (
  answers: SavedAnswer[],
  take: (batch: SavedAnswer[], remarks: Remark[]) => void,
  signal: AbortSignal,
) => Promise<void>;

/** There is none for a question about the pupil's own game, or of a kind that this version does not know. */
export function taskBehind(answer: SavedAnswer): Task | undefined {
  try {
    return taskFrom(answer);
  } catch {
    return undefined;
  }
}

/** Sets the question again from its seed, and marks what the pupil gave. */
export function remark(answer: SavedAnswer): Remark {
  const task = taskBehind(answer);
  return task ? { ...answer, wanted: undefined, mistakes: undefined, ...markingOf(task, answer.given) } : null;
}

import { markingOf } from '../../../quiz/questions/marks.js';
import type { Task } from '../../../quiz/questions/quiz-config.js';
import { answerKeyFrom, taskFrom } from '../../../quiz/questions/recipe.js';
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

/** A question about the pupil's own game cannot be set again, nor one of a kind that this version does not know. */
function ifSettable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const taskBehind = (answer: SavedAnswer): Task | undefined => ifSettable(() => taskFrom(answer));

/** Finds the question again from its seed, and marks what the pupil gave. */
export function remark(answer: SavedAnswer): Remark {
  const key = ifSettable(() => answerKeyFrom(answer));
  return key ? { ...answer, wanted: undefined, mistakes: undefined, ...markingOf(key, answer.given) } : null;
}

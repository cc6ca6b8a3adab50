import type { ProgramState } from '../programs/program.js';
import { isLinear } from '../structures/queue.js';
import type { Timeline } from './timeline.js';

/** What a game can be run until. Each is a number that rises on the tick where it happens. */
const MEASURES = {
  untilWrap: ({ log }: ProgramState) => log.wraps,
  untilMeal: ({ log }: ProgramState) => log.meals,
  untilDeal: ({ log }: ProgramState) => log.deals,
  untilFull: ({ body }: ProgramState) => Number(body.isFull),
  untilEnd: () => 0,
};

export type Goal = keyof typeof MEASURES;

/** Only a ring wraps or fills up. */
export const goalsOf = ({ body }: ProgramState): Goal[] =>
  body.overflow && !isLinear(body)
    ? ['untilWrap', 'untilMeal', 'untilDeal', 'untilFull', 'untilEnd']
    : ['untilMeal', 'untilDeal', 'untilEnd'];

/** A test for "the goal has just been reached", to be asked after every tick. */
export function reaches(goal: Goal, timeline: Timeline): () => boolean {
  const measure = () => MEASURES[goal](timeline.program);
  let before = measure();
  return () => {
    const now = measure();
    const hasRisen = now > before;
    before = now;
    return hasRisen;
  };
}

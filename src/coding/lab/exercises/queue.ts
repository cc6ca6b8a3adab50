import { text } from '../grading/text.js';
import type { Exercise } from './exercise.js';
import { surveyOf } from './queue/find-methods.js';
import { queueStarter } from './queue/starter.js';
import { QueueTrials } from './queue/trials.js';

/** It never holds more than capacity − 1 here, so no design is asked what it does when full. */
export async function checkRing(trials: QueueTrials): Promise<void> {
  for (const [place, capacity] of [8, 5, 13].entries()) await trials.game(capacity, place + 1);
  for (const capacity of [4, 7, 2]) await trials.drill(capacity);
  // More than any number that a pupil would write in the capacity's place and still pass the rest.
  await trials.drill(45, 1);
  await trials.laps(5);
}

export const queue: Exercise = {
  task: 'taskQueue',
  names: ['Queue'],
  editorName: 'editorOfQueue',
  starter: queueStarter('codeEnqueue'),

  async examine(grader) {
    const trials = new QueueTrials(grader, await surveyOf(grader));
    await checkRing(trials);
    return [text('passedQueue', { n: trials.calls })];
  },
};

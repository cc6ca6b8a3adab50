import { text } from '../grading/text.js';
import type { Exercise } from './exercise.js';
import { checkRing } from './queue.js';
import { surveyOf } from './queue/find-methods.js';
import { queueStarter } from './queue/starter.js';
import { QueueTrials } from './queue/trials.js';

export const queueFull: Exercise = {
  task: 'taskQueueFull',
  names: ['Queue'],
  editorName: 'editorOfQueue',
  starter: queueStarter('codeFull', 'codeEnqueue'),

  async examine(grader) {
    const trials = new QueueTrials(grader, await surveyOf(grader));
    await checkRing(trials);
    await trials.overfill(4);
    const room = await trials.overfill(6);
    await trials.game(6, 4, room);
    return [text('passedQueueFull', { n: trials.calls })];
  },
};

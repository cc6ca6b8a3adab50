// The worker that runs a console program.
import { present } from '../../../core/structures/checked.js';
import { serve } from '../../sandbox/serve.js';
import { Machine } from './machine.js';
import type { Answer, Question } from './protocol.js';
import { Reporter } from './reporter.js';

serve<undefined, Question, Answer | { error: string }>((_, outlet) => {
  let reporter: Reporter | undefined;

  async function answer(question: Question): Promise<Answer> {
    if (question.boot) reporter = new Reporter(await Machine.load(question.boot), question.past);
    return present(reporter).answer(question);
  }
  const asError = (error: unknown) => ({ error: String(error) });
  return { answer: (question) => void answer(question).catch(asError).then(outlet.reply) };
});

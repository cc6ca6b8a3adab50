// The worker that runs a console program.
import { present } from '../../../core/structures/checked.js';
import { serve } from '../../sandbox/serve.js';
import type { MachineReply, MachineRequest } from './protocol.js';
import { Reporter } from './reporter.js';

serve<undefined, MachineRequest, MachineReply | { error: string }>((_, port) => {
  let reporter: Reporter | undefined;

  async function answer(question: MachineRequest): Promise<MachineReply> {
    if (question.config) reporter = await Reporter.start(question.config, question.past);
    return present(reporter).answer(question);
  }
  const asError = (error: unknown) => ({ error: String(error) });
  return { answer: (question) => void answer(question).catch(asError).then(port.reply) };
});

// The worker that runs a console program.
import { present } from '../../../core/structures/checked.js';
import { serve } from '../../sandbox/serve.js';
import type { MachineReply, MachineRequest } from './protocol.js';
import { Reporter } from './reporter.js';

serve<undefined, MachineRequest, MachineReply | { error: string }>((_, port) => {
  let reporter: Reporter | undefined;

  async function answer(question: MachineRequest): Promise<void> {
    if (question.config) reporter = await Reporter.start(question.config, question.past);
    const reply = await present(reporter).answer(question);
    // A log may be too large to copy.
    port.reply(
      reply,
      reply.ticks.flatMap(({ log }) => log?.entries.buffer ?? []),
    );
  }
  const tellError = (error: unknown) => port.reply({ error: String(error) });
  return { answer: (question) => void answer(question).catch(tellError) };
});

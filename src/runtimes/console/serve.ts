// Runs in a worker: answers the page's questions about a console program.
import { present } from '../../core/structures/checked.js';
import type { PagePort } from '../sandbox/serve.js';
import type { Machine } from './machine.js';
import type { MachineAnswer, MachineRequest, RunConfig } from './protocol.js';
import { Reporter } from './reporter.js';

/** `loaderOf` gives the way to load a program afresh, as often as need be. */
export function programServer<Config extends RunConfig>(
  port: PagePort<MachineAnswer>,
  loaderOf: (config: Config) => Promise<() => Promise<Machine>>,
): (question: MachineRequest<Config>) => void {
  let reporter: Reporter | undefined;

  async function answer(question: MachineRequest<Config>): Promise<void> {
    if (question.config) reporter = await Reporter.start(await loaderOf(question.config), question.past);
    const reply = await present(reporter).answer(question);
    // A log may be too large to copy.
    port.reply(
      reply,
      reply.ticks.flatMap(({ log }) => log?.entries.buffer ?? []),
    );
  }
  return (question) => void answer(question).catch((error: unknown) => port.reply({ error: String(error) }));
}

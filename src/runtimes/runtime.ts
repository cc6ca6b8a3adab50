import type { LabReply, LabRequest } from './protocol.js';
import { RunUnavailableError, WorkerTimeoutError } from './sandbox/run-unavailable-error.js';
import type { WorkerChannel } from './sandbox/worker-channel.js';

/** For what takes no steps that could be counted, such as a loop inside the language's own library. */
const SILENT_SECONDS = 20;
/** Loading includes the code's imports and its own tests. */
const SILENT_SECONDS_OF_LOAD = 60;

/** A place where one run's code lives. Nothing has run in it before. */
export interface Runtime {
  /** @throws a RunUnavailableError if no reply comes, or if the runtime has been stopped. */
  ask(question: LabRequest): Promise<LabReply>;
  onPrint(hear: (text: string) => void): void;
  stop(): void;
}

/** A reply comes as JSON, so that it is plain data whatever the pupil's code has done. */
export const runtimeOn = (channel: WorkerChannel<LabRequest, string>): Runtime => ({
  async ask(question) {
    const seconds = question.kind === 'load' ? SILENT_SECONDS_OF_LOAD : SILENT_SECONDS;
    const reply = await channel.ask(question, seconds * 1000).catch((error: unknown) => {
      // Time is no evidence against the code, since the computer may be busy or asleep.
      throw error instanceof WorkerTimeoutError ? new RunUnavailableError('runSilent', { n: seconds }) : error;
    });
    return JSON.parse(reply) as LabReply;
  },
  onPrint: (hear) => channel.onPrint(hear),
  stop: () => channel.stop(),
});

/** Gets a language ready, and hands out its runtimes. */
export interface Launcher {
  /** How much has come, from 0 to 1, while it gets ready. */
  readonly loadedShare?: number;
  /** Why it is not ready. The next launch tries again. */
  readonly failure?: RunUnavailableError;
  /** Whether it is too large to fetch for a lab that the pupil has not yet used. */
  readonly waitsToBeAsked?: boolean;
  /** Gets ready now, and stays so until the signal is aborted. */
  keepReady?(signal: AbortSignal, onChange: () => void): void;
  /** @throws a RunUnavailableError. */
  launch(): Promise<Runtime>;
}

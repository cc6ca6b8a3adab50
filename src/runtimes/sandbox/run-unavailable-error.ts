import { type RunningKey, runningMessages } from '../../i18n/messages/running.js';
import type { Language } from '../../i18n/registry.js';

/** Why code could not be run. It is no fault of the code's. */
export class RunUnavailableError extends Error {
  constructor(
    readonly key: RunningKey,
    private args?: object,
  ) {
    super(key);
  }

  describe(language: Language): string {
    return runningMessages(language)(this.key, this.args);
  }
}

/** A worker took too long over a question, and has been ended. */
export class WorkerTimeoutError extends Error {}

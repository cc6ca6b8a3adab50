import type { Language } from '../../i18n/languages.js';
import { runningVoices, type RunningKey } from '../../i18n/voices.js';

/** Why code could not be run. It is no fault of the code's. */
export class Excuse extends Error {
  constructor(
    readonly key: RunningKey,
    private words?: object,
  ) {
    super(key);
  }

  describe(language: Language): string {
    return runningVoices[language](this.key, this.words);
  }
}

/** A worker took too long over a question, and has been ended. */
export class Unanswered extends Error {}

import type { LabKey } from '../../../i18n/voices.js';
import type { Question, Reply } from './protocol.js';

/** A place where one run's code lives. Nothing has run in it before. */
export interface Runtime {
  /** @throws an Unanswered if the reply takes too long, and an Excuse if the runtime has been stopped. */
  ask(question: Question): Promise<Reply>;
  onPrint(hear: (text: string) => void): void;
  stop(): void;
}

export class Unanswered extends Error {}

/** Why the code could not be judged. It is no fault of the code's. */
export class Excuse extends Error {
  constructor(
    readonly key: LabKey,
    readonly words?: object,
  ) {
    super(key);
  }
}

/** Gets a language ready, and hands out its runtimes. */
export interface Launcher {
  /** How much has come, from 0 to 1, while it gets ready. */
  readonly loadedShare?: number;
  /** Why it is not ready. The next launch tries again. */
  readonly excuse?: Excuse;
  /** Gets ready now, and stays so until the signal is aborted. */
  keepReady?(signal: AbortSignal, onChange: () => void): void;
  /** @throws an Excuse. */
  launch(): Promise<Runtime>;
}

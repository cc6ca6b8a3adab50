import type { CodeMark } from '../../editor/mark.js';
import type { LabText } from './text.js';
import type { RecordedMoment, Trial } from './trial.js';

/** The likely cause of a fault. Better none than a wrong one. */
export interface Hint {
  text: LabText;
  marks?: CodeMark[];
  /** The code with that cause put right, where the lab can do so. */
  fixed?: string;
}

interface Details extends Partial<RecordedMoment> {
  hint?: Hint;
  /** Where an error was thrown. */
  mark?: CodeMark;
  /** The call that has caused it, if that is an earlier one than `wrongCall`. */
  causingCall?: string;
  /** Whether the code cannot be run or called at all, so that there is nothing to step through. */
  cannotRun?: boolean;
  /** The trial that shows it, if not the latest. */
  trial?: Trial;
}

/** The first thing that was wrong. An exercise throws it, and that ends the run. */
export class TestFailure extends Error {
  constructor(
    readonly what: LabText,
    readonly details: Details = {},
  ) {
    super('The code is wrong.');
  }
}

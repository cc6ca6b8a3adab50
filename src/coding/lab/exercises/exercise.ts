import type { LabKey } from '../../../i18n/messages/lab.js';
import type { Names } from '../../../i18n/phrase.js';
import type { Translator } from '../../../i18n/translator.js';
import type { LabLanguage } from '../../../runtimes/languages.js';
import type { Grader } from '../grading/grader.js';
import type { LabText } from '../grading/text.js';
import type { Trial } from '../grading/trial.js';

/** The page's word on its textbook's queue. */
export interface TextbookOptions {
  convention?: string;
  names?: Names;
}

/** One thing for a pupil to write. It knows nothing of how her code is run. */
export interface Exercise {
  /** Shown above the editor. Backticks set code apart. */
  task: LabKey;
  /** The editor's name for a screen reader, if there is a better one than "Your code". */
  editorName?: LabKey;
  /** The functions that the pupil writes. `Queue` stands for a queue's class of any name. */
  names: string[];
  starter: Record<LabLanguage, (t: Translator<LabKey>, textbook: TextbookOptions) => string>;
  /** Makes the calls, and keeps the trials. Resolves to the praise. @throws a TestFailure at the first wrong call. */
  examine(grader: Grader): Promise<LabText[]>;
  /** Begins a game for the pupil to play on code that has passed. */
  play?(grader: Grader, seed: number): Trial;
}

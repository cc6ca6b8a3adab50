import type { LabKey } from '../../../i18n/messages.js';
import type { Names } from '../../../i18n/phrase.js';
import type { Translator } from '../../../i18n/translator.js';
import type { CodeLanguage } from '../../../runtimes/languages.js';
import type { Exam } from '../judging/exam.js';
import type { Text } from '../judging/text.js';
import type { Trial } from '../judging/trial.js';

/** The page's word on its textbook's queue. */
export interface Textbook {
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
  starter: Record<CodeLanguage, (t: Translator<LabKey>, textbook: Textbook) => string>;
  /** Makes the calls, and keeps the trials. Resolves to the praise. @throws a Finding at the first wrong call. */
  examine(exam: Exam): Promise<Text[]>;
  /** Begins a game for the pupil to play on code that has passed. */
  play?(exam: Exam, seed: number): Trial;
}

import type { QuizKey } from '../../i18n/messages/quiz.js';
import type { Names } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import type { AnswerValue, Question } from '../questions/question.js';

export interface PictureOptions {
  question: Question;
  /** Whether the step has happened, and the answer may show. */
  isAfter: boolean;
  names: Names;
  width: number;
  t: Translator<QuizKey>;
  say: Translator;
  /** What the pupil has pointed at or typed so far. */
  chosen?: AnswerValue;
  /** Absent when pointing would answer nothing. */
  choose?(answer: AnswerValue): void;
}

import type { ProgressKey } from '../i18n/messages/progress.js';
import { paragraph } from '../i18n/phrase.js';
import type { Translator } from '../i18n/translator.js';
import { isBegun, itemsOf, standingIn, type Work } from './work.js';

/** How a lesson stands, in a sentence or two. */
export function standingText(work: Work, t: Translator<ProgressKey>): string {
  if (!isBegun(work)) return t('notBegun');
  const items = itemsOf(work);
  const quizzes = standingIn(
    items.filter(({ kind }) => kind === 'quiz'),
    work.entries,
  );
  const labs = standingIn(
    items.filter(({ kind }) => kind === 'lab'),
    work.entries,
  );
  const isQuizOver = work.outline.length > 0 && quizzes.answered === quizzes.worth;
  const sentences = [
    quizzes.answered > 0 && t(isQuizOver ? 'quizFinished' : 'quizBegun', quizzes),
    labs.worth > 0 && t('labsPassed', labs),
  ].flatMap((sentence) => (sentence ? [[sentence]] : []));
  return paragraph(sentences).join('') || t('begun');
}

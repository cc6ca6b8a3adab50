import type { SavedAnswer } from '../../work/entries.js';
import type { Drill } from './drill.js';
import { type AnswerKey, mistakeIn } from './question.js';
import { isTrace } from './quiz-config.js';
import { fieldsOf, linesFrom, trueLines } from './trace/cells.js';
import { markTrace } from './trace/marking.js';

export type Marking = Pick<SavedAnswer, 'marks' | 'wanted' | 'mistakes'>;

function markQuestion(question: AnswerKey, [text = '']: readonly string[]): Marking {
  const wanted = String(question.answer);
  if (text === wanted) return { marks: '1' };
  const mistake = mistakeIn(question, typeof question.answer === 'number' ? Number(text) : text);
  return { marks: '0', wanted: [wanted], mistakes: mistake && [mistake] };
}

function markTable(drill: Drill, given: readonly string[]): Marking {
  const cells = markTrace(drill, linesFrom(drill, given)).flatMap((row) => Object.values(row));
  const marks = cells.map(({ outcome }) => (outcome === 'wrong' ? '0' : '1')).join('');
  if (!marks.includes('0')) return { marks };
  const truths = trueLines(drill);
  return {
    marks,
    wanted: fieldsOf(drill).map(({ row, column }) => String(truths[row]?.[column])),
    mistakes: [...new Set(cells.flatMap(({ mistake }) => mistake ?? []))],
  };
}

/** `given` has each cell's value in one spelling, whatever language it was typed in. */
export const markingOf = (task: Drill | AnswerKey, given: readonly string[]): Marking =>
  isTrace(task) ? markTable(task, given) : markQuestion(task, given);

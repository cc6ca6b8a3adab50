import { html, nothing, type TemplateResult } from 'lit';
import { at } from '../../core/structures/checked.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import type { Drill } from '../questions/drill.js';
import type { Question } from '../questions/question.js';
import { isTrace, type Task } from '../questions/quiz-config.js';
import { type CellView, tracePrompt, traceTable, trueText } from '../questions/trace/table.js';
import type { Wording } from './wording.js';

function questionBody(question: Question, isKey: boolean, wording: Wording): TemplateResult {
  if (isKey) return html`<p class="verdict"><b>${wording.solution(question)}</b></p>`;
  return html`${wording.picture({ question, isAfter: false })}<p>${wording.t('answer')} <span class="blank"></span></p>`;
}

function traceBody(drill: Drill, isKey: boolean, wording: Wording): unknown[] {
  const cell: CellView = (row, column) =>
    isKey ? html`<b>${trueText(at(drill.operations, row), column)}</b>` : nothing;
  return [wording.structure({ queue: drill.start, steps: [] }), traceTable(drill, wording, cell)];
}

/** A question on a game's ring leaves the convention to the lesson, which a sheet does not have. Any other states its own. */
function rules(tasks: Task[], wording: Wording): unknown {
  const onRings = tasks.filter((task): task is Question => !isTrace(task) && task.prompt.includes('ringIs'));
  const [first] = onRings;
  if (!first) return nothing;
  const hasMoves = onRings.some(({ picture }) => picture === 'queue');
  const keys: QuizKey[] = ['sheetRings', 'marksNext', 'tellsSpare'];
  if (hasMoves) keys.push('sheetSnake');
  return html`<p class="note rules">${wording.sentences(first.before.body, keys, {})}</p>`;
}

/** Every task at once, for paper; or their key. */
export function worksheet(tasks: Task[], isKey: boolean, wording: Wording): TemplateResult {
  const item = (task: Task, place: number) => html`<li class="panel quiz">
    <p class="prompt"><b>${place + 1}.</b> ${isTrace(task) ? tracePrompt(task, wording) : wording.prompt(task)}</p>
    ${isTrace(task) ? traceBody(task, isKey, wording) : questionBody(task, isKey, wording)}
  </li>`;
  return html`${rules(tasks, wording)}<ol class="sheet" part="panel">${tasks.map(item)}</ol>`;
}

import { html, type TemplateResult } from 'lit';
import type { Question } from './question.js';
import type { Wording } from './wording.js';

/** Every question at once, for paper; or their key. */
export function worksheet(questions: Question[], isKey: boolean, wording: Wording): TemplateResult {
  const solution = (question: Question) => html`<p class="verdict"><b>${wording.solution(question)}</b></p>`;
  const task = (question: Question) =>
    html`${wording.picture({ question, isAfter: false })}<p>${wording.t('answer')} <span class="blank"></span></p>`;
  const item = (question: Question, place: number) => html`<li class="panel quiz">
    <p class="prompt"><b>${place + 1}.</b> ${wording.prompt(question)}</p>
    ${isKey ? solution(question) : task(question)}
  </li>`;
  return html`<ol class="sheet" part="panel">${questions.map(item)}</ol>`;
}

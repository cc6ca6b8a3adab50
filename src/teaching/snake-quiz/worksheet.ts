import { html, type TemplateResult } from 'lit';
import type { Say } from '../../locales/say.js';
import type { Question } from './question.js';
import type { QuizKey } from './strings.js';
import type { Wording } from './wording.js';

/** Every question at once, for paper; or their key. */
export function worksheet(questions: Question[], isKey: boolean, wording: Wording, t: Say<QuizKey>): TemplateResult {
  const item = (question: Question, place: number) => html`<li class="panel quiz">
    <p class="prompt"><b>${place + 1}.</b> ${wording.prompt(question)}</p>
    ${
      isKey
        ? html`<p class="verdict"><b>${wording.solution(question)}</b></p>`
        : html`${wording.picture({ question, isAfter: false })}<p>${t('answer')} <span class="blank"></span></p>`
    }
  </li>`;
  return html`<ol class="sheet" part="panel">${questions.map(item)}</ol>`;
}

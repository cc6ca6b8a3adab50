import { html, nothing, type TemplateResult } from 'lit';
import { isEnter } from '../../ui/controllers/events.js';
import { button } from '../../ui/views/widgets.js';
import { keypadFor } from '../questions/arithmetic.js';
import { type AnswerValue, type Question, readAnswer } from '../questions/question.js';
import type { Turn, TurnActions, TurnView } from './turn.js';
import type { Wording } from './wording.js';

function check(question: Question, typed: string, { t }: Wording, actions: TurnActions): void {
  const given = readAnswer(question, typed, t);
  const ofText = question.spellings ? 'needItem' : 'needCell';
  if (given === undefined) actions.refuse(typeof question.answer === 'number' ? 'needNumber' : ofText, 0);
  else actions.check([typed], [String(given)]);
}

function answerField(question: Question, typed: string, wording: Wording, actions: TurnActions): TemplateResult {
  const { t } = wording;
  const checkTyped = () => check(question, typed, wording, actions);
  const checkOnEnter = (event: KeyboardEvent) => {
    if (!isEnter(event)) return;
    // The focus is about to move to a button, which this key must not press.
    event.preventDefault();
    checkTyped();
  };
  return html`<label>${t('answer')} <input
      .value=${typed}
      inputmode=${typeof question.answer === 'number' ? keypadFor(question.before.body) : 'text'}
      autocomplete="off"
      @input=${({ target }: { target: HTMLInputElement }) => actions.change({ typed: [target.value] })}
      @keydown=${checkOnEnter}
    /></label>
    <button class="main" @click=${checkTyped}>${t('check')}</button>
    ${question.pointsAt ? html`<span class="muted">${t('orPoint')}</span>` : nothing}`;
}

/** The question and its picture; and, until it has been answered, the means to answer. */
export function questionView(question: Question, turn: Turn, wording: Wording, actions: TurnActions): TurnView {
  const { isChecked, shown } = turn;
  const [typed = ''] = turn.typed;
  const { t } = wording;
  const chosen = readAnswer(question, typed, t);
  const point = (answer: AnswerValue) => actions.change({ typed: [String(answer)] });
  const choose = !isChecked && question.pointsAt ? point : undefined;
  const choices = question.choices?.map((choice) => button(t(choice), () => check(question, choice, wording, actions)));

  const body = html`<p class="prompt" tabindex="-1">${wording.prompt(question)}</p>
    ${wording.picture({ question, isAfter: !!shown, chosen, choose })}
    ${isChecked ? nothing : html`<div class="row">${choices ?? answerField(question, typed, wording, actions)}</div>`}`;
  return { body, verdict: isChecked && chosen !== undefined ? wording.verdict(question, chosen) : undefined };
}

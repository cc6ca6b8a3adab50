import { html, nothing, type TemplateResult } from 'lit';
import { isEnter } from '../../controllers/events.js';
import { button } from '../../views/widgets.js';
import { readAnswer, type Answer, type Question } from './question.js';
import type { Wording } from './wording.js';

/** The question on display, and how far the pupil has got with it. */
export interface Turn {
  readonly question: Question;
  /** Its number from 0. Past the last scored question, it is practice. */
  readonly place: number;
  readonly seed: number;
  readonly typed: string;
  readonly given?: Answer;
  /** Whether the picture shows the step as done. */
  readonly isAfter?: boolean;
  /** Its answer has been seen, so another try earns nothing. */
  readonly isRetry?: boolean;
}

export interface TurnActions {
  type(text: string): void;
  check(text: string): void;
  goOn(): void;
  watchAgain(): void;
  tryAgain(): void;
}

function answerField({ question, typed }: Turn, { t }: Wording, actions: TurnActions): TemplateResult {
  const checkOnEnter = (event: KeyboardEvent) => {
    if (!isEnter(event)) return;
    // The focus is about to move to a button, which this key must not press.
    event.preventDefault();
    actions.check(typed);
  };
  return html`<label>${t('answer')} <input
      .value=${typed}
      inputmode=${typeof question.answer === 'number' ? 'numeric' : 'text'}
      autocomplete="off"
      @input=${({ target }: { target: HTMLInputElement }) => actions.type(target.value)}
      @keydown=${checkOnEnter}
    /></label>
    <button class="main" @click=${() => actions.check(typed)}>${t('check')}</button>
    ${question.pointsAt ? html`<span class="muted">${t('orPoint')}</span>` : nothing}`;
}

/** The question and its picture; and, until it has been answered, the means to answer. */
export function asking(turn: Turn, wording: Wording, actions: TurnActions): TemplateResult {
  const { question, typed, given, isAfter = false } = turn;
  const { t } = wording;
  const isOpen = given === undefined;
  const choose = isOpen && question.pointsAt ? (answer: Answer) => actions.type(String(answer)) : undefined;
  const choices = question.choices?.map((choice) => button(t(choice), () => actions.check(choice)));
  return html`<p class="prompt" tabindex="-1">${wording.prompt(question)}</p>
    ${wording.picture({ question, isAfter, chosen: readAnswer(question, typed, t), choose })}
    ${isOpen ? html`<div class="row">${choices ?? answerField(turn, wording, actions)}</div>` : nothing}`;
}

/** Enter, still held from answering, must not skip the verdict. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

export function afterVerdict({ t }: Wording, actions: TurnActions): TemplateResult {
  return html`<div class="row">
    <button class="main next" @keydown=${ignoreHeldEnter} @click=${actions.goOn}>${t('next')}</button>
    ${button(t('watchAgain'), actions.watchAgain)}
    ${button(t('tryAgain'), actions.tryAgain)}
  </div>`;
}

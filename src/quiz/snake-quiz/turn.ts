import { html, type TemplateResult } from 'lit';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import { button } from '../../ui/views/widgets.js';
import type { QuestionKind } from '../questions/game-generator.js';
import type { Task } from '../questions/quiz-config.js';
import type { Wording } from './wording.js';

/** The task on display, and how far the pupil has got with it. */
export interface Turn {
  readonly task: Task;
  /** Its number from 0. Past the last scored question, it is practice. */
  readonly place: number;
  readonly seed: number;
  /** Set where the question is about the pupil's own game, and not from the seed. */
  readonly kindInGame?: QuestionKind;
  /** A text for each field: a question has one, and a table one for each cell. */
  readonly typed: readonly string[];
  readonly isChecked?: boolean;
  /** How many steps the picture shows as done: a question has one, and a table one for each row. */
  readonly shown?: number;
  /** Its answer has been seen, so another try earns nothing. */
  readonly isRetry?: boolean;
}

export interface TurnActions {
  change(change: Partial<Turn>): void;
  /** `given` has the value that was read from each field. */
  check(typed: readonly string[], given: string[]): void;
  /** What was typed in a field is no answer at all. */
  refuse(message: QuizKey, field: number): void;
  goOn(): void;
  watchAgain(): void;
  tryAgain(): void;
}

/** A turn as it is drawn. The verdict goes in a live region, and is absent until the answer has been checked. */
export interface TurnView {
  body: unknown;
  verdict?: unknown;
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

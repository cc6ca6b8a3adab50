import { html, nothing, type TemplateResult } from 'lit';
import { narrate, POINTER_WORDS, withColouredNames } from '../../elements/shared/narration.js';
import { endsOf, type PointerNames } from '../../elements/shared/pointers.js';
import { textOf, type Say } from '../../locales/say.js';
import { picture, type Viewing } from './pictures.js';
import { mistakeIn, type Answer, type Question } from './question.js';
import type { QuizKey } from './strings.js';

/** Puts a question into words and pictures, in the quiz's language and with the teacher's pointer names. */
export class Wording {
  names?: PointerNames;

  constructor(
    private say: Say,
    private t: Say<QuizKey>,
  ) {}

  prompt(question: Question): unknown {
    const words = { ...question.words, ...POINTER_WORDS, direction: this.say(question.direction) };
    // A Chinese full stop brings its own space.
    return this.#rich(
      question,
      question.prompt
        .map((key) => this.t(key, words))
        .join(' ')
        .replaceAll('。 ', '。'),
    );
  }

  picture(viewing: Omit<Viewing, 'endsOf' | 't'>): TemplateResult {
    return html`<div class="figure">${picture({ ...viewing, t: this.t, endsOf: ({ body }) => endsOf(body, this.names, this.say) })}</div>`;
  }

  solution(question: Question): TemplateResult {
    const { answer, working } = question;
    const text = this.#textOf(question, answer);
    return html`${this.t('answerIs', { answer: text })}
      ${working === text ? nothing : html`<code class="working">${this.#rich(question, working)}</code>`}`;
  }

  verdict(question: Question, given: Answer): TemplateResult {
    const isRight = given === question.answer;
    const mistake = isRight ? undefined : mistakeIn(question, given);
    const { steps, after } = question;
    return html`<p class="note verdict ${isRight ? 'right' : 'wrong'}">
      <b>${isRight ? '✓' : '✗'} ${this.t(isRight ? 'right' : 'wrong')}</b>
      ${isRight ? nothing : this.t('youSaid', { answer: this.#textOf(question, given) })}
      ${mistake && this.#rich(question, this.t(mistake, POINTER_WORDS))} ${this.solution(question)}
      ${steps.length > 0 ? this.#rich(question, narrate(steps, after.body, this.say)) : nothing}
    </p>`;
  }

  #textOf({ choices }: Question, answer: Answer): string {
    return choices ? this.t(answer as QuizKey) : typeof answer === 'string' ? `(${answer})` : textOf(answer);
  }

  #rich({ before }: Question, text: string): unknown {
    return withColouredNames(text, endsOf(before.body, this.names, this.say));
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { queueFrame } from '../../frames/make-frame.js';
import { paragraph, textOf, type Names, type Phrase } from '../../i18n/phrase.js';
import type { Say } from '../../i18n/say.js';
import type { QuizKey } from '../../i18n/voices.js';
import { coloured, namesOf } from '../../views/names.js';
import { narrate } from '../../views/narration.js';
import { picture, type Viewing } from './pictures.js';
import { mistakeIn, type Answer, type Question } from './question.js';

/** Puts questions into words and pictures, in the quiz's language and with the teacher's pointer names. */
export class Wording {
  constructor(
    readonly t: Say<QuizKey>,
    private say: Say,
    private width: number,
    private names?: Names,
  ) {}

  prompt(question: Question): unknown {
    const words = { ...question.words, direction: this.say(question.direction) };
    return this.#coloured(question, paragraph(question.prompt.map((key) => this.t.phrase(key, words))));
  }

  picture(viewing: Omit<Viewing, 'names' | 'width' | 't'>): TemplateResult {
    const names = this.#namesIn(viewing.question);
    return html`<div class="figure">${picture({ ...viewing, names, width: this.width, t: this.t })}</div>`;
  }

  solution(question: Question): TemplateResult {
    const { answer, working } = question;
    const sum = html`<code class="working" translate="no">${this.#coloured(question, working)}</code>`;
    return html`${this.t('answerIs', { answer: this.#textOf(question, answer) })}
      ${working.length > 0 ? sum : nothing}`;
  }

  verdict(question: Question, given: Answer): TemplateResult {
    const isRight = given === question.answer;
    const story = narrate(queueFrame(question.after.body, question.steps), this.say);
    return html`<p class="note verdict ${isRight ? 'right' : 'wrong'}">
      <b>${isRight ? '✓' : '✗'} ${this.t(isRight ? 'right' : 'wrong')}</b>
      ${isRight ? nothing : this.#correction(question, given)}
      ${this.solution(question)}
      ${this.#coloured(question, story)}
    </p>`;
  }

  #correction(question: Question, given: Answer): unknown {
    const mistake = mistakeIn(question, given);
    const said = this.t.phrase('youSaid', { answer: this.#textOf(question, given) });
    return this.#coloured(question, paragraph([said, mistake ? this.t.phrase(mistake) : []]));
  }

  #textOf({ choices }: Question, answer: Answer): string {
    const choice = choices?.find((each) => each === answer);
    if (choice) return this.t(choice);
    return typeof answer === 'string' ? `(${answer})` : textOf(answer);
  }

  #namesIn({ before }: Question): Names {
    return namesOf({ names: this.names, queue: before.body }, this.say);
  }

  #coloured(question: Question, pieces: Phrase): unknown {
    return coloured(pieces, this.#namesIn(question));
  }
}

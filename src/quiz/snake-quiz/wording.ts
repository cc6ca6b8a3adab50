import { html, nothing, type TemplateResult } from 'lit';
import { isLinked } from '../../core/structures/linked-nodes.js';
import type { QueueState } from '../../core/structures/queue.js';
import type { Step } from '../../core/structures/steps.js';
import { queueDiagram, queueTrack, storedBox } from '../../figures/queue/diagram.js';
import { queueView } from '../../figures/queue/slots.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import { type Names, paragraph, textOf } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import { queueFrame } from '../../ui/frames/make-frame.js';
import { arrayDiagram } from '../../ui/views/array-diagram/array-diagram.js';
import { coloured } from '../../ui/views/coloured.js';
import { narrate } from '../../ui/views/narration.js';
import { type AnswerValue, mistakeIn, plainText, type Question } from '../questions/question.js';
import { QuestionText } from '../questions/question-text.js';
import type { PictureOptions } from './picture-options.js';
import { listInQuestion, picture } from './pictures.js';

/** The story of more operations than this would bury the verdict. */
const MAX_TOLD = 4;

/** Adds the quiz's pictures and verdicts to a question's words. */
export class Wording extends QuestionText {
  constructor(
    t: Translator<QuizKey>,
    say: Translator,
    private width: number,
    names?: Names,
  ) {
    super(t, say, names);
  }

  /** What a pupil may write, in this language, where there is no item. */
  get forNothing(): string[] {
    return [this.say('nothing'), this.say('empty'), this.t('empty')];
  }

  picture(options: Omit<PictureOptions, 'names' | 'width' | 't' | 'say'>): TemplateResult {
    const { width, t, say } = this;
    const names = this.namesIn(options.question.before.body);
    return html`<div class="figure">${picture({ ...options, names, width, t, say })}</div>`;
  }

  /** A structure as a row of slots, or a list, just after some steps. */
  structure({ queue, steps }: { queue: QueueState; steps: readonly Step[] }): TemplateResult {
    if (isLinked(queue)) {
      const look = { names: this.namesIn(queue), width: this.width, say: this.say };
      return html`<div class="figure">${listInQuestion(queueFrame(queue, steps), look)}</div>`;
    }
    const view = queueView(queueFrame(queue, steps), this.namesIn(queue));
    const row = queueDiagram(view, queueTrack(view, { width: this.width }), this.say);
    return html`<div class="figure">
      <div class="array" translate="no">${arrayDiagram({ ...row, role: 'img' })}</div>${storedBox(view, this.say)}
    </div>`;
  }

  solution(question: Question): TemplateResult {
    const { answer, working, before } = question;
    const sum = html`<code class="working" translate="no">${coloured(working, this.namesIn(before.body))}</code>`;
    return html`${this.t('answerIs', { answer: this.#textOf(question, answer) })}
      ${working.length > 0 ? sum : nothing}`;
  }

  verdict(question: Question, given: AnswerValue): TemplateResult {
    const isRight = given === question.answer;
    return html`<p class="note verdict ${isRight ? 'right' : 'wrong'}">
      <b>${isRight ? '✓' : '✗'} ${this.t(isRight ? 'right' : 'wrong')}</b>
      ${isRight ? nothing : this.#correction(question, given)}
      ${this.solution(question)}
      ${this.#story(question)}
    </p>`;
  }

  #story({ before, after, steps, operations = [{ queue: after.body, steps }] }: Question): unknown {
    // A list's operation takes many sentences, so only the last is told.
    const few = isLinked(before.body) ? operations.slice(-1) : operations;
    const told = few.length > MAX_TOLD ? [] : few;
    const stories = told.map((each) => narrate(queueFrame(each.queue, each.steps), this.say));
    return coloured(paragraph(stories), this.namesIn(before.body));
  }

  #correction(question: Question, given: AnswerValue): unknown {
    const mistake = mistakeIn(question, given);
    const answer = this.#textOf(question, given);
    return this.sentences(question.before.body, mistake ? ['youSaid', mistake] : ['youSaid'], { answer });
  }

  #textOf({ choices, spellings }: Question, answer: AnswerValue): string {
    if (spellings) return spellings.find((item) => plainText(item) === answer) ?? String(answer);
    const choice = choices?.find((each) => each === answer);
    if (choice) return this.t(choice);
    return typeof answer === 'string' ? `(${answer})` : textOf(answer);
  }
}

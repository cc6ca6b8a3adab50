import { ContextEvent } from '@lit/context';
import { html, nothing, render, type TemplateResult } from 'lit';
import { wordsOf } from '../../core/input/typed-text.js';
import { present } from '../../core/structures/checked.js';
import { isRing, itemsOf } from '../../core/structures/queue.js';
import { downloadPicture, type Format, FORMATS } from '../../ui/controllers/download.js';
import { frameContext } from '../../ui/controllers/provider.js';
import type { Frame, FrameByFollower } from '../../ui/frames/frame.js';
import { builderText as t } from '../messages.js';
import { activityCode, activityLink, effectiveChoices, showActivity } from './activity.js';
import { pageAddress, scriptAddress } from './addresses.js';
import { type Choices, withoutRefused } from './fields.js';
import { outputs } from './outputs.js';
import {
  pictureFields,
  questionFields,
  rulesFor,
  stateFields,
  textbookFields,
  USUAL_ASK,
  USUAL_VERSION,
} from './queue-fields.js';

/** Makes a queue, or a question on it. The two share their choices, so a queue can be built and then asked about. */
export class QueueBuilder {
  #preview = Object.assign(document.createElement('div'), { className: 'preview' });
  #asks = false;

  /** `changed` is told of each new choice. */
  constructor(
    private root: HTMLElement,
    private choices: Choices,
    private changed: () => void,
  ) {}

  show(asks: boolean): void {
    this.#asks = asks;
    showActivity(this.#preview, this.#effective);
    this.#render();
  }

  /** A choice that does not apply just now is kept, for when it does again. A question always has a version, so that its key fits. */
  get #effective(): Choices {
    const { convention, overflow = '', ask, seed } = this.choices;
    const applies = rulesFor(convention || undefined).some((rule) => rule === overflow);
    return effectiveChoices({
      ...this.choices,
      overflow: applies ? overflow : '',
      ask: this.#asks ? ask || USUAL_ASK : '',
      seed: seed || USUAL_VERSION,
    });
  }

  /** The same without any that the preview has refused. The quiz calls `then` its `ops`. */
  get #accepted(): Choices {
    const errorOf = (tag: 'queue-visualizer' | 'snake-quiz') => this.#preview.querySelector(tag)?.error ?? '';
    const ofQuiz = errorOf('snake-quiz').replace(/^ops=/m, 'then=');
    const accepted = withoutRefused(this.#effective, `${errorOf('queue-visualizer')}\n${ofQuiz}`);
    return effectiveChoices({ seed: USUAL_VERSION, ...accepted });
  }

  /** What the link and the embed code hold. */
  get #shared(): Choices {
    return this.choices.unseeded ? effectiveChoices({ ...this.#accepted, seed: '' }) : this.#accepted;
  }

  get #queue(): HTMLElementTagNameMap['queue-visualizer'] {
    return present(this.#preview.querySelector('queue-visualizer'));
  }

  #chooseAll(choices: Choices): void {
    Object.assign(this.choices, choices);
    this.changed();
    this.show(this.#asks);
  }

  #keepState(): void {
    const keep = (frame?: Frame | FrameByFollower) => {
      const queue = frame?.kind === 'standalone' && frame.queue;
      if (!queue || !isRing(queue)) return;
      this.#chooseAll({
        capacity: `${queue.slots.length}`,
        start: `${queue.pk} ${queue.kk}`,
        // In `items`, each is one word.
        items: itemsOf(queue)
          .map((item) => wordsOf(item).join('_') || '_')
          .join(' '),
        ops: '',
      });
    };
    this.#queue.dispatchEvent(new ContextEvent(frameContext, this.root, keep));
  }

  #queueActions(): TemplateResult {
    const save = (format: Format) => () => downloadPicture('queue', this.#queue.toSVG(), format);
    return html`<p class="actions">
      <button @click=${() => this.#keepState()}>${t('keepState')}</button>
      ${FORMATS.map((format) => html`<button @click=${save(format)}>${t('saveAs', { format })}</button>`)}
    </p>`;
  }

  #paperLinks(): TemplateResult {
    const link = (worksheet: string) => activityLink('activity.html', { ...this.#accepted, worksheet });
    return html`<p class="actions">
      <a href=${link('questions')}>${t('worksheet')}</a> <a href=${link('key')}>${t('key')}</a>
      ${this.choices.unseeded ? html`<span>${t('keyFitsSheet')}</span>` : nothing}
    </p>`;
  }

  #render(): void {
    const { choices } = this;
    const form = { choices, choose: (name: string, value: string) => this.#chooseAll({ [name]: value }) };
    const shared = this.#shared;
    const link = activityLink(pageAddress('activity.html'), shared);
    const embed = activityCode(shared, scriptAddress('snake-teaching.js'));
    const view = html`${textbookFields(form)}
      ${this.#asks && choices.drawn ? nothing : stateFields(form)}
      ${this.#asks ? questionFields(form) : pictureFields(form)}
      ${this.#preview}
      ${this.#asks ? this.#paperLinks() : this.#queueActions()}
      ${outputs(link, embed, 'snake-teaching.js', shared.title ?? t(this.#asks ? 'makeQuestion' : 'makeQueue'))}`;
    render(view, this.root);
  }
}

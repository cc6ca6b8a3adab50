import { ContextEvent } from '@lit/context';
import { html, nothing, render, type TemplateResult } from 'lit';
import { wordsOf } from '../../core/input/typed-text.js';
import { present } from '../../core/structures/checked.js';
import type { Structure } from '../../core/structures/structure.js';
import type { StructureElement } from '../../figures/structure/structure-element.js';
import { downloadPicture, type Format, FORMATS } from '../../ui/controllers/download.js';
import { frameContext } from '../../ui/controllers/provider.js';
import type { Frame, FrameByFollower } from '../../ui/frames/frame.js';
import { builderText as t } from '../messages.js';
import { activityCode, activityLink, effectiveChoices, formatIn, showActivity, tagOf } from './activity.js';
import { pageAddress, scriptAddress } from './addresses.js';
import { type Choices, withoutRefused } from './fields.js';
import { outputs } from './outputs.js';
import {
  asksIn,
  pictureFields,
  questionFields,
  rulesIn,
  stateFields,
  takesBothEnds,
  textbookFields,
  USUAL_ASK,
  USUAL_VERSION,
} from './structure-fields.js';

/** These mean something else in each structure, so each keeps its own while another is chosen. */
const OF_ONE_STRUCTURE = ['convention', 'pointers', 'ops', 'then', 'show'];

/** Makes a queue, a stack or a list, or a question on it. The two share their choices, so a structure can be built and then asked about. */
export class StructureBuilder {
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
    const { choices } = this;
    const { overflow = '', ends = '', ask = '', seed } = choices;
    const isOfNodes = choices.structure === 'list' && choices.storage !== 'array';
    const asks = asksIn(choices);
    const fitting = wordsOf(ask).filter((kind) => asks.includes(kind));
    return effectiveChoices({
      ...choices,
      ...(isOfNodes && { capacity: '', convention: '', slots: '' }),
      overflow: rulesIn(choices).some((rule) => rule === overflow) ? overflow : '',
      ends: takesBothEnds(choices) ? ends : '',
      ask: this.#asks ? fitting.join(' ') || USUAL_ASK : '',
      seed: seed || USUAL_VERSION,
    });
  }

  /** The same without any that the preview has refused. The quiz calls `then` its `ops`. */
  get #accepted(): Choices {
    const ofQuiz = (this.#preview.querySelector('snake-quiz')?.error ?? '').replace(/^ops=/m, 'then=');
    const accepted = withoutRefused(
      this.#effective,
      `${this.#preview.querySelector(this.#tag)?.error ?? ''}\n${ofQuiz}`,
    );
    return effectiveChoices({ seed: USUAL_VERSION, ...accepted });
  }

  /** What the link and the embed code hold. */
  get #shared(): Choices {
    return this.choices.unseeded ? effectiveChoices({ ...this.#accepted, seed: '' }) : this.#accepted;
  }

  get #tag() {
    return tagOf(formatIn(this.choices));
  }

  get #structure(): StructureElement {
    return present(this.#preview.querySelector(this.#tag));
  }

  #choose(name: string, value: string): void {
    const { choices } = this;
    const [from, to] = [formatIn(choices).name, formatIn({ ...choices, [name]: value }).name];
    const swapped = from === to ? [] : OF_ONE_STRUCTURE;
    const pairs = swapped.flatMap((each) => [
      [`${from}.${each}`, choices[each] ?? ''],
      [each, choices[`${to}.${each}`] ?? ''],
      [`${to}.${each}`, ''],
    ]);
    this.#chooseAll({ ...Object.fromEntries(pairs), [name]: value });
  }

  #chooseAll(choices: Choices): void {
    Object.assign(this.choices, choices);
    this.changed();
    this.show(this.#asks);
  }

  #keepState(): void {
    const keep = (frame?: Frame | FrameByFollower) => {
      if (frame?.kind !== 'standalone') return;
      const {
        capacity = '',
        start = '',
        slots = '',
        items = '',
      } = formatIn(this.choices).write(frame.queue as Structure);
      this.#chooseAll({ capacity, start, slots, items, ops: '' });
    };
    this.#structure.dispatchEvent(new ContextEvent(frameContext, this.root, keep));
  }

  #queueActions(): TemplateResult {
    const save = (format: Format) => () =>
      downloadPicture(formatIn(this.choices).name, this.#structure.toSVG(), format);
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
    const form = { choices, choose: (name: string, value: string) => this.#choose(name, value) };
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

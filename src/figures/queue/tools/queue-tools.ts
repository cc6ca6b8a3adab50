import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { numberOnPage, reveal } from '../../../ui/controllers/address.js';
import { whileConnected } from '../../../ui/controllers/connection.js';
import { Dialog } from '../../../ui/elements/dialog.js';
import { answerRequests, type Request } from '../../../ui/frames/requests.js';
import type { BenchTools, Workbench } from '../standalone-queue.js';
import { toolsVoices } from '../../../i18n/voices.js';
import type { InputError } from '../../../core/input/input-error.js';
import type { CodeLanguage } from '../../../core/input/look.js';
import { present } from '../../../core/structures/checked.js';
import { LOOKS } from '../../../core/structures/steps.js';
import { namesOf } from '../../../ui/views/names.js';
import { button } from '../../../ui/views/widgets.js';
import { formatQueueLink, openQueueLink } from './link.js';
import { QUEUE_SOURCES } from '../../code/listings/queue-alone.js';
import { answerView, look } from './looks.js';
import { singleButtons } from './single-buttons.js';
import { styles } from './styles.js';

function stepLine(bench: Workbench, lines: number): void {
  const line = bench.steps.length + lines;
  if (lines < 0 && line > 0) return bench.goTo(bench.done, 'back', line);
  const beginsNext = lines > 0 && !bench.isHalted;
  bench.step(lines);
  if (beginsNext) bench.goTo(bench.done, 'line', 1);
}

/**
 * What the teaching script adds to a queue alone: single buttons, peek and the two tests, its code, and a link to it.
 * The queue draws this tag whether it is defined or not, so the two scripts may load in either order. It shares the
 * queue's styles.
 */
export class QueueTools extends LitElement {
  @property({ attribute: false }) tools?: BenchTools;

  /** The pupil's choices. */
  @state() private isCodeOpen = false;
  @state() private isByLine = false;
  @state() private chosen?: { language: CodeLanguage; over: CodeLanguage };
  @state() private linkErrors: InputError[] = [];

  #dialog = new Dialog(this);
  /** How many of the bench's actions had been begun at the last update. */
  #done = 0;

  constructor() {
    super();
    answerRequests(this, (request) => this.#answer(request));
    whileConnected(this, (signal) => addEventListener('hashchange', () => this.#followLink(), { signal }));
  }

  protected override createRenderRoot(): HTMLElement {
    const { adoptedStyleSheets } = this.getRootNode() as ShadowRoot;
    const { styleSheet } = styles;
    if (styleSheet && !adoptedStyleSheets.includes(styleSheet)) adoptedStyleSheets.push(styleSheet);
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { bench, change } = this.#tools;
    const before = changed.get('tools');
    if (!this.hasUpdated) this.#followLink();
    const isNewBench = before !== undefined && before.bench !== bench;
    if (isNewBench) this.linkErrors = [];

    const hasJustActed = !isNewBench && bench.done > this.#done && !bench.isHalted;
    this.#done = bench.done;
    if (hasJustActed && this.isByLine && this.#showsCode) change(() => bench.goTo(bench.done, 'seek', 1));
  }

  protected override render(): TemplateResult {
    const { frame, say, shown } = this.#tools;
    const hasLooks = shown.includes('buttons');
    const answer = answerView(frame, namesOf(frame, say), toolsVoices[say.language]);
    const error = this.linkErrors.map((each) => each.describe(say)).join('\n');
    return html`${hasLooks ? this.#lookButtons() : singleButtons(this.#tools)}${this.#extraButtons()}
      ${hasLooks ? html`<p class="wide" role="status">${answer}</p>` : nothing}
      ${error ? html`<p class="wide error" role="alert">${error}</p>` : nothing}
      ${this.#showsCode ? this.#code() : nothing}${this.#dialog.render(say)}`;
  }

  /** The oldest Firefox has no :has() to tell these by. */
  protected override updated(): void {
    const outer = this.closest('.outer');
    outer?.toggleAttribute('data-has-code', this.#showsCode);
    outer?.toggleAttribute('data-has-singles', this.querySelector('.singles') !== null);
  }

  get #tools(): BenchTools {
    return present(this.tools);
  }

  get #queue(): Element {
    return (this.getRootNode() as ShadowRoot).host;
  }

  /** An author who lists what is shown has decided about the code. Otherwise the pupil does. */
  get #showsCode(): boolean {
    const { shown, hasOwnShow } = this.#tools;
    return hasOwnShow ? shown.includes('code') : this.isCodeOpen;
  }

  #lookButtons(): TemplateResult {
    const { say, change } = this.#tools;
    const t = toolsVoices[say.language];
    const buttons = LOOKS.map((topic) => button(t(topic), () => change((bench) => look(bench, topic))));
    return html`<div class="row controls">${buttons}</div>`;
  }

  #extraButtons(): unknown {
    const { say, shown, hasOwnShow } = this.#tools;
    const toggle = () => {
      this.isCodeOpen = !this.isCodeOpen;
    };
    const code = html`<button aria-expanded=${this.isCodeOpen} @click=${toggle}>${say('code')}</button>`;
    const share = shown.includes('share') ? button(say('share'), () => this.#share()) : nothing;
    return hasOwnShow && share === nothing
      ? nothing
      : html`<div class="row controls">${hasOwnShow ? nothing : code}${share}</div>`;
  }

  #code(): TemplateResult {
    const { say, codeLanguage } = this.#tools;
    const language = this.chosen?.over === codeLanguage ? this.chosen.language : codeLanguage;
    const onChange = ({ target }: { target: HTMLInputElement }) => {
      this.isByLine = target.checked;
    };
    return html`<label class="row controls wide">
        <input type="checkbox" .checked=${this.isByLine} @change=${onChange} />${toolsVoices[say.language]('byLine')}
      </label>
      <snake-code-panel class="wide" nested .language=${language} .sources=${QUEUE_SOURCES}></snake-code-panel>`;
  }

  #answer(request: Request): void {
    const { change, codeLanguage } = this.#tools;
    if (request.type === 'stepLine') change((bench) => stepLine(bench, request.lines));
    if (request.type === 'codeLanguage') this.chosen = { language: request.language, over: codeLanguage };
    if (request.type === 'copyCode') this.#dialog.offer('copy', { code: request.code });
  }

  #share(): void {
    const { bench, frame } = this.#tools;
    const address = this.#queue.id || `${numberOnPage(this.#queue)}`;
    const [page] = location.href.split('#');
    this.#dialog.offer('share', { link: `${page}#${formatQueueLink(bench, address, frame.names)}` });
  }

  #followLink(): void {
    const queue = this.#queue;
    const link = new URLSearchParams(location.hash.slice(1).replaceAll('&amp;', '&'));
    const address = link.get('queue');
    if (!address || (address !== queue.id && address !== `${numberOnPage(queue)}`)) return;

    const errors: InputError[] = [];
    this.#tools.change((bench) => openQueueLink(link, bench, (error) => errors.push(error)));
    this.linkErrors = errors;
    reveal(queue);
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Key, Say } from '../../locales/say.js';
import { whileConnected, type Host } from '../shared/connection.js';
import { button } from '../shared/widgets.js';

const SHORTCUTS: [keys: string, action: Key[]][] = [
  ['← ↑ ↓ →  W A S D', ['keysSteer']],
  ['␣', ['play', 'pause']],
  [',  .', ['tickBack', 'tickOn']],
  ['<  >', ['stepBack', 'stepOn']],
  ['Shift + ← ↑ ↓ →', ['keysInspect']],
  ['?', ['keys']],
];

/** The game's one dialog: sharing, the list of keys, or a notice. */
export class Dialogs {
  #title?: Key;
  #body?: () => unknown;
  #status?: Key;

  constructor(
    private host: Host,
    private say: Say,
  ) {
    // A dialog that is moved would stay open, but no longer be modal.
    whileConnected(host, (signal) => signal.addEventListener('abort', () => this.#title && this.#element?.close()));
  }

  /** Offers texts to copy, each under its label. */
  offer(title: Key, texts: [Key, string][]): void {
    const field = ([label, text]: [Key, string]) => html`<div class="field">
      <label>${this.say(label)}<textarea readonly rows="3" .value=${text}></textarea></label>
      <button aria-label="${this.say('copy')}: ${this.say(label)}" @click=${(event: Event) => this.#copy(event)}>${this.say('copy')}</button>
    </div>`;
    this.#open(title, () => texts.map(field));
  }

  keys(): void {
    const { say } = this;
    const row = ([keys, action]: [string, Key[]]) =>
      html`<dt><kbd>${keys.replace('␣', say('space'))}</kbd></dt><dd>${action.map((key) => say(key)).join(' / ')}</dd>`;
    this.#open('keys', () => html`<dl>${SHORTCUTS.map(row)}</dl><p>${say('keysTickByTick')}</p>`);
  }

  async toggleFullScreen(): Promise<void> {
    try {
      await (this.host.matches(':fullscreen') ? document.exitFullscreen() : this.host.requestFullscreen());
    } catch {
      this.#open('fullScreen', () => html`<p>${this.say('noFullScreen')}</p>`);
    }
  }

  render(): TemplateResult {
    const title = this.#title && this.say(this.#title);
    return html`<dialog aria-label=${title ?? nothing}>${
      title &&
      html`<div class="panel">
      <div class="heading"><b>${title}</b>${button(this.say('close'), () => this.#element.close())}</div>
      ${this.#body!()}
      <p role="status">${this.#status && this.say(this.#status)}</p>
    </div>`
    }</dialog>`;
  }

  get #element(): HTMLDialogElement {
    return this.host.shadowRoot!.querySelector('dialog')!;
  }

  #open(title: Key, body: () => unknown): void {
    this.#title = title;
    this.#body = body;
    this.#status = undefined;
    this.host.requestUpdate();
    void this.host.updateComplete.then(() => this.host.isConnected && this.#element.showModal());
  }

  async #copy(event: Event): Promise<void> {
    const field = (event.target as Element).parentElement!.querySelector('textarea')!;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      this.#status = 'copied';
    } catch {
      // Sandboxed frames and plain-http pages have no clipboard.
      field.focus();
      this.#status = 'copyByHand';
    }
    this.host.requestUpdate();
  }
}

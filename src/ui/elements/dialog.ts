import { html, nothing, type TemplateResult } from 'lit';
import { present } from '../../core/structures/checked.js';
import type { GameKey, Translator } from '../../i18n/translator.js';
import { copyField } from '../controllers/clipboard.js';
import { type Host, onDisconnect } from '../controllers/connection.js';
import { button } from '../views/widgets.js';

/** Texts to copy, by their labels. */
export type Texts = Partial<Record<GameKey, string>>;

interface DialogContent {
  title: GameKey;
  body(say: Translator): unknown;
}

/** An element's one dialog. */
export class Dialog {
  #content?: DialogContent;
  #status?: GameKey;

  constructor(private host: Host) {
    // A dialog that is moved would stay open, but no longer be modal.
    onDisconnect(host, () => this.#close());
  }

  offer(title: GameKey, texts: Texts): void {
    this.open(title, (say) =>
      Object.entries(texts).map(([label, text]) => this.#field(say(label as GameKey), text, say)),
    );
  }

  open(title: GameKey, body: DialogContent['body']): void {
    this.#show({ title, body }, undefined);
    // Only then is its content there, to take the focus.
    void this.host.updateComplete.then(() => {
      const dialog = this.#element;
      if (dialog?.isConnected && !dialog.open) dialog.showModal();
    });
  }

  render(say: Translator): TemplateResult {
    const content = this.#content;
    return html`<dialog aria-label=${content ? say(content.title) : nothing}>
      ${content ? this.#panel(content, say) : nothing}
    </dialog>`;
  }

  get #element(): HTMLDialogElement | null | undefined {
    return this.host.renderRoot?.querySelector('dialog');
  }

  #panel(content: DialogContent, say: Translator): TemplateResult {
    return html`<div class="panel">
      <div class="heading"><b>${say(content.title)}</b>${button(say('close'), () => this.#close())}</div>
      ${content.body(say)}
      <p role="status">${this.#status ? say(this.#status) : nothing}</p>
    </div>`;
  }

  #field(label: string, text: string, say: Translator): TemplateResult {
    const copy = async ({ target }: { target: Element }) => {
      const status = await copyField(present(target.parentElement?.querySelector('textarea')));
      this.#show(this.#content, status);
    };
    return html`<div class="field">
      <label>${label}<textarea readonly rows="3" .value=${text}></textarea></label>
      <button aria-label="${say('copy')}: ${label}" @click=${copy}>${say('copy')}</button>
    </div>`;
  }

  #close(): void {
    this.#element?.close();
  }

  #show(content: DialogContent | undefined, status: GameKey | undefined): void {
    this.#content = content;
    this.#status = status;
    this.host.requestUpdate();
  }
}

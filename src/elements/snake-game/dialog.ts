import { html, nothing, type TemplateResult } from 'lit';
import { copyField } from '../../controllers/clipboard.js';
import { onDisconnect, type Host } from '../../controllers/connection.js';
import type { Key, Say } from '../../i18n/say.js';
import { present } from '../../structures/checked.js';
import { button } from '../../views/widgets.js';

export type DialogContent = { title: 'share' | 'copy'; texts: [label: Key, text: string][] } | { title: 'keys' };

function keyList(say: Say): TemplateResult {
  const shortcuts: [keys: string, ...actions: Key[]][] = [
    ['← ↑ ↓ →  W A S D', 'keysSteer'],
    [say('space'), 'play', 'pause'],
    [',  .', 'tickBack', 'tickOn'],
    ['<  >', 'stepBack', 'stepOn'],
    ['Shift + ← ↑ ↓ →', 'keysInspect'],
    ['?', 'keys'],
  ];
  const rows = shortcuts.map(
    ([keys, ...actions]) => html`<dt><kbd>${keys}</kbd></dt><dd>${actions.map((key) => say(key)).join(' / ')}</dd>`,
  );
  return html`<dl>${rows}</dl><p>${say('keysTickByTick')}</p>`;
}

/** The game's one dialog: texts to copy, or the list of keys. */
export class Dialog {
  #content?: DialogContent;
  #status?: Key;

  constructor(private host: Host) {
    // A dialog that is moved would stay open, but no longer be modal.
    onDisconnect(host, () => this.#close());
  }

  open(content: DialogContent): void {
    this.#show(content, undefined);
    // Only then is its content there, to take the focus.
    void this.host.updateComplete.then(() => {
      const dialog = this.#element;
      if (dialog?.isConnected && !dialog.open) dialog.showModal();
    });
  }

  render(say: Say): TemplateResult {
    const content = this.#content;
    return html`<dialog aria-label=${content ? say(content.title) : nothing}>
      ${content ? this.#panel(content, say) : nothing}
    </dialog>`;
  }

  get #element(): HTMLDialogElement | null | undefined {
    return this.host.shadowRoot?.querySelector('dialog');
  }

  #panel(content: DialogContent, say: Say): TemplateResult {
    return html`<div class="panel">
      <div class="heading"><b>${say(content.title)}</b>${button(say('close'), () => this.#close())}</div>
      ${this.#body(content, say)}
      <p role="status">${this.#status ? say(this.#status) : nothing}</p>
    </div>`;
  }

  #body(content: DialogContent, say: Say): unknown {
    if (content.title === 'keys') return keyList(say);
    return content.texts.map(([label, text]) => this.#field(say(label), text, say));
  }

  #field(label: string, text: string, say: Say): TemplateResult {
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

  #show(content: DialogContent | undefined, status: Key | undefined): void {
    this.#content = content;
    this.#status = status;
    this.host.requestUpdate();
  }
}

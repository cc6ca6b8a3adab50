import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { copyField } from '../../controllers/clipboard.js';
import { onDisconnect, type Host } from '../../controllers/connection.js';
import type { Key, Say } from '../../i18n/say.js';
import { button } from '../../views/widgets.js';

export type DialogContent =
  { title: 'share' | 'copy'; texts: [label: Key, text: string][] } | { title: 'keys' } | { title: 'fullScreen' };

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

/** The game's one dialog: texts to copy, the list of keys, or a notice. */
export class Dialog {
  #element = createRef<HTMLDialogElement>();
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
      const dialog = this.#element.value;
      if (dialog?.isConnected && !dialog.open) dialog.showModal();
    });
  }

  render(say: Say): TemplateResult {
    const content = this.#content;
    return html`<dialog ${ref(this.#element)} aria-label=${content ? say(content.title) : nothing}>
      ${content ? this.#panel(content, say) : nothing}
    </dialog>`;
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
    if (content.title === 'fullScreen') return html`<p>${say('noFullScreen')}</p>`;
    return content.texts.map(([label, text]) => this.#field(say(label), text, say));
  }

  #field(label: string, text: string, say: Say): TemplateResult {
    const field = createRef<HTMLTextAreaElement>();
    const copy = async () => {
      const status = field.value && (await copyField(field.value));
      this.#show(this.#content, status);
    };
    return html`<div class="field">
      <label>${label}<textarea ${ref(field)} readonly rows="3" .value=${text}></textarea></label>
      <button aria-label="${say('copy')}: ${label}" @click=${copy}>${say('copy')}</button>
    </div>`;
  }

  #close(): void {
    this.#element.value?.close();
  }

  #show(content: DialogContent | undefined, status: Key | undefined): void {
    this.#content = content;
    this.#status = status;
    this.host.requestUpdate();
  }
}

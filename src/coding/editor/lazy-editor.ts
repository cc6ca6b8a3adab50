import { html, type TemplateResult } from 'lit';
import { type Host, nextTask, whileConnected } from '../../ui/controllers/connection.js';
import { cssValues } from '../../ui/views/css-values.js';
import type { Editor, EditorContent, Listeners } from './editor.js';

/** Loads the editor when its host joins a page, and frees it when the host leaves: it listens to the whole window. */
export class LazyEditor {
  #editor?: Editor;

  constructor(host: Host, listeners: Listeners) {
    whileConnected(host, async (signal) => {
      const [{ default: startEditor }] = await Promise.all([import('./editor.js'), host.updateComplete]);
      // Loading it, starting it and filling it each take a slow computer a tenth of a second.
      await nextTask();
      const box = host.renderRoot.querySelector('.editor');
      if (signal.aborted || !box) return;
      const editor = startEditor(box, listeners);
      signal.addEventListener('abort', () => {
        editor.destroy();
        this.#editor = undefined;
      });
      await nextTask();
      if (signal.aborted) return;
      this.#editor = editor;
      host.requestUpdate();
    });
  }

  /** It has its height before the editor has come. */
  box(startingCode: string): TemplateResult {
    return html`<div class="editor" ${cssValues({ '--lines': startingCode.split('\n').length })}></div>`;
  }

  show(showing: EditorContent): void {
    this.#editor?.show(showing);
  }
}

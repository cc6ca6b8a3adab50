import { html, nothing, type TemplateResult } from 'lit';
import { present } from '../../core/structures/checked.js';
import { COMMA, counted, sentences } from '../formats.js';
import { classPageText as t } from '../messages.js';
import type { Receipt } from './submissions.js';

const MAX_LISTED = 50;

interface Actions {
  addFiles(files: File[]): void;
  /** Resolves to whether all of it could be read. */
  addText(text: string): Promise<boolean>;
}

/** Splitting leaves what stood between asterisks at the odd places. */
const withBold = (text: string) =>
  text.split('*').map((piece, place) => (place % 2 === 1 ? html`<b>${piece}</b>` : piece));

function shortened(lines: string[]): string[] {
  const more = lines.length - MAX_LISTED;
  return more > 0 ? [...lines.slice(0, MAX_LISTED), t('andMore', { n: more })] : lines;
}

function receiptView({ added, repeated, refusals }: Receipt): TemplateResult {
  const names = shortened([...new Set(repeated)]).join(COMMA);
  const skipped = repeated.length > 0 ? [t('skipped', { ...counted(repeated.length), names })] : [];
  return html`<p>${sentences([t('added', counted(added)), ...skipped])}</p>
    ${refusals.length > 0 ? html`<ul class="refusals">${shortened(refusals).map((text) => html`<li>${text}</li>`)}</ul>` : nothing}`;
}

/** Where files and codes come in, and what became of the latest. */
export function intakeView(receipt: Receipt | undefined, { addFiles, addText }: Actions): TemplateResult {
  const choose = ({ target }: { target: HTMLInputElement }) => {
    addFiles([...(target.files ?? [])]);
    // The same file can then be chosen again.
    target.value = '';
  };
  const add = async ({ target }: { target: Element }) => {
    const field = present(target.closest('.intake')?.querySelector('textarea'));
    const text = field.value;
    // What was refused stays, to be fixed.
    if ((await addText(text)) && field.value === text) field.value = '';
  };
  return html`<div class="intake on-screen">
    <label class="drop"><b>${t('dropFiles')}</b>
      <span>${t('chooseFiles')} <input type="file" multiple @change=${choose} /></span></label>
    <div class="paste">
      <label>${withBold(t('pasteCodes'))}
        <textarea rows="3" autocomplete="off" spellcheck="false"></textarea></label>
      <button @click=${add}>${t('addCodes')}</button>
    </div>
    <div role="status">${receipt ? receiptView(receipt) : nothing}</div>
  </div>`;
}

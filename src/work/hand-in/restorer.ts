import { html, nothing, type TemplateResult } from 'lit';
import type { ProgressKey } from '../../i18n/messages/progress.js';
import type { Translator } from '../../i18n/translator.js';
import type { Host } from '../../ui/controllers/connection.js';
import { button, firstClickOnly } from '../../ui/views/widgets.js';
import { pageProgress } from '../progress.js';
import { summaryOf } from '../pupils/labels.js';
import type { Pupil } from '../pupils/pupils.js';
import { codesIn, type HandIn, MAX_TEXT } from './code.js';
import { restore, takesMarks } from './restoring.js';

/** The form that takes a code or a file back. It says whose work that is before anything is changed. */
export class Restorer {
  #text = '';
  #found?: HandIn;
  #message?: ProgressKey;
  /** After a restore: whose work it was, and the others here who may be the same person. */
  #joinOffer?: { pupilId: string; others: Pupil[] };

  constructor(private host: Host) {}

  render(t: Translator<ProgressKey>): TemplateResult {
    const found = this.#found;
    const words = { name: found?.name || t('noName'), n: found?.lessons.length };
    const message = this.#message && html`<p class="note">${t(this.#message, words)}</p>`;
    return html`<details>
      <summary>${t('restoreTitle')}</summary>
      <div class="stack">
        <label>${t('pasteCode')}<textarea rows="3" autocomplete="off" spellcheck="false" .value=${this.#text}
          @input=${({ target }: { target: HTMLTextAreaElement }) => this.#read(target.value)}></textarea></label>
        <label>${t('chooseFile')} <input type="file" @change=${this.#open} /></label>
        <div role="status">${message ?? nothing}${this.#offerToJoin(t)}</div>
        <div class="row">${button(t('restore'), () => found && void this.#restore(found), { isIdle: !found })}</div>
      </div>
    </details>`;
  }

  #open = async ({ target }: { target: HTMLInputElement }): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    const text = file.size > MAX_TEXT ? undefined : await file.text().catch(() => '');
    // The same file can then be chosen again.
    target.value = '';
    if (text === undefined) return this.#show('codeTooLarge');
    this.#text = '';
    this.#take(text);
  };

  #read(text: string): void {
    this.#text = text;
    if (text.trim() === '') this.#show();
    else this.#take(text);
  }

  #take(text: string): void {
    if (text.length > MAX_TEXT) return this.#show('codeTooLarge');
    const [first] = codesIn(text);
    if (!first) this.#show('codeMissing');
    else if ('cause' in first) this.#show(first.cause);
    else this.#show(takesMarks(pageProgress(), first.handIn) ? 'codeFound' : 'codeOfAnother', first.handIn);
  }

  async #restore(handIn: HandIn): Promise<void> {
    const progress = pageProgress();
    const message = takesMarks(progress, handIn) ? 'restored' : 'codeRestored';
    this.#text = '';
    this.#show();
    const others = await restore(progress, handIn);
    this.#show(message);
    this.#joinOffer = { pupilId: progress.pupil.id, others };
  }

  #offerToJoin(t: Translator<ProgressKey>): unknown {
    const { store, pupil } = pageProgress();
    const offer = this.#joinOffer;
    const [other, ...rest] = offer?.pupilId === pupil.id ? offer.others : [];
    if (!other) return nothing;
    const answer = (isHers: boolean) =>
      firstClickOnly(() => {
        if (isHers) void store.join(pupil.id, other.id);
        this.#show(isHers ? 'workJoined' : 'restored');
        this.#joinOffer = { pupilId: pupil.id, others: rest };
        // The button that was pressed is about to go.
        this.host.renderRoot.querySelector('summary')?.focus();
      });
    return html`<div class="note choice">
      <p>${t('joinOffer')}</p>
      <p>${summaryOf(other, t, true)}</p>
      <div class="row">${button(t('joinWork'), answer(true))}${button(t('keepApart'), answer(false))}</div>
    </div>`;
  }

  #show(message?: ProgressKey, found?: HandIn): void {
    this.#message = message;
    this.#found = found;
    this.#joinOffer = undefined;
    this.host.requestUpdate();
  }
}

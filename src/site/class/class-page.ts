import { html, nothing, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { downloadText } from '../../controllers/download.js';
import { gameVoices } from '../../i18n/voices.js';
import { MOST_TEXT } from '../../teaching/progress/code.js';
import { sum } from '../../teaching/progress/work.js';
import { dropDown } from '../builder/fields.js';
import { counted } from '../i18n/formats.js';
import { PAGE_LANGUAGE } from '../i18n/page-language.js';
import { classWords as t } from '../i18n/words.js';
import { Classroom } from './classroom.js';
import { csvOf, usualSeparator } from './csv.js';
import { intakeView } from './intake-view.js';
import { pupilView } from './pupil-view.js';
import type { Pupil } from './register.js';
import { reportView } from './report-view.js';
import { TOO_MUCH_TEXT, type Receipt, type Source } from './tray.js';

/** Session storage outlasts a reload, but not the tab: no class is left behind on a school's computer. */
const KEY = 'snake-classroom:class';
const SEPARATORS = { ',': t('commas'), ';': t('semicolons') };

async function sourceOf(file: File): Promise<Source> {
  // A folder is dropped as a file that cannot be read.
  return { label: t('fromFile', { name: file.name }), text: await file.text().catch(() => '') };
}

/** The teacher's page. It asks for nothing from the network, and sends nothing. */
export class ClassPage {
  #classroom = new Classroom(() => this.#render());
  #receipt?: Receipt;
  #checking?: Promise<void>;
  #isKept = true;
  #separator = usualSeparator();
  #showsCode = false;
  #openPupil?: Pupil;

  constructor(private root: HTMLElement) {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.#drop(event));
    this.#render();
    void this.#reopen();
  }

  async #reopen(): Promise<void> {
    try {
      const text = sessionStorage.getItem(KEY);
      if (text) await this.#add([{ label: t('fromTab'), text }]);
    } catch {
      // With no storage there is nothing to reopen.
    }
  }

  #keep(): void {
    try {
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, this.#classroom.codes.join('\n'));
      this.#isKept = true;
    } catch {
      this.#isKept = false;
    }
  }

  #drop(event: DragEvent): void {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void this.#addFiles(files);
    else void this.#addText(event.dataTransfer?.getData('text/plain') ?? '');
  }

  async #addFiles(files: File[]): Promise<void> {
    if (sum(files.map(({ size }) => size)) <= MOST_TEXT) return this.#add(await Promise.all(files.map(sourceOf)));
    this.#receipt = { added: 0, repeated: [], refusals: [TOO_MUCH_TEXT] };
    this.#render();
  }

  async #addText(text: string): Promise<boolean> {
    // The second half of a double click finds the field empty.
    if (text.trim() !== '') await this.#add([{ label: t('fromPaste'), text }]);
    return this.#receipt?.refusals.length === 0;
  }

  async #add(sources: Source[]): Promise<void> {
    this.#receipt = await this.#classroom.add(sources);
    this.#keep();
    this.#render();
    this.#checking = this.#classroom.check();
  }

  /** Paper and spreadsheets get only marks that have been checked. */
  async #whenChecked(act: () => void): Promise<void> {
    const checking = this.#checking;
    await checking;
    if (checking === this.#checking) act();
    else await this.#whenChecked(act);
  }

  #clear(): void {
    if (!confirm(t('confirmClear'))) return;
    this.#classroom = new Classroom(() => this.#render());
    this.#receipt = undefined;
    this.#keep();
    this.#render();
  }

  #open(pupil?: Pupil): void {
    this.#openPupil = pupil;
    this.#render();
    if (pupil) this.root.querySelector('dialog')?.showModal();
  }

  #toolbar(): unknown {
    const { pupils, lessons, checked } = this.#classroom;
    if (pupils.length === 0) return nothing;
    const save = () => {
      const { pupils, lessons } = this.#classroom;
      downloadText('class.csv', csvOf(pupils, lessons, this.#separator), 'text/csv');
    };
    const pickSeparator = (separator: string) => {
      this.#separator = separator === ';' ? ';' : ',';
      this.#render();
    };
    const toggleCode = () => {
      this.#showsCode = !this.#showsCode;
      this.#render();
    };
    const checking = html`${t('checking')} <progress aria-label=${t('progress')} value=${checked ?? 1}></progress>`;
    return html`<p class="summary">
        <b>${t('summary', { ...counted(pupils.length), lessons: lessons.length })}</b>
        ${checked === undefined ? t('checked') : checking}
        ${this.#isKept ? nothing : html`<span class="on-screen">${t('notKept')}</span>`}
      </p>
      <div class="actions on-screen">
        <button @click=${() => this.#whenChecked(() => print())}>${t('print')}</button>
        <button aria-pressed=${this.#showsCode} @click=${toggleCode}>${t('showCode')}</button>
        <button @click=${() => this.#whenChecked(save)}>${t('exportCsv')}</button>
        ${dropDown(t('separator'), SEPARATORS, this.#separator, pickSeparator)}
        <button class="apart" @click=${() => this.#clear()}>${t('clear')}</button>
      </div>`;
  }

  #dialog(): unknown {
    const pupil = this.#openPupil;
    const { lessons } = this.#classroom;
    const content = (pupil: Pupil) => html`<form method="dialog">
        <h2 id="whose"><bdi translate="no">${pupil.name}</bdi></h2><button>${gameVoices[PAGE_LANGUAGE]('close')}</button>
      </form>
      ${guard([pupil, lessons], () => pupilView(pupil, lessons))}`;
    return html`<dialog aria-labelledby="whose" @close=${() => this.#open()}>${pupil ? content(pupil) : nothing}</dialog>`;
  }

  #render(): void {
    const { pupils, lessons } = this.#classroom;
    const showsCode = this.#showsCode;
    const intake = intakeView(this.#receipt, {
      addFiles: (files) => void this.#addFiles(files),
      addText: (text) => this.#addText(text),
    });
    const report = guard([lessons, showsCode], () =>
      reportView({ pupils, lessons, showsCode }, (pupil) => this.#open(pupil)),
    );
    render([intake, this.#toolbar(), report, this.#dialog()], this.root);
  }
}

import { html, nothing, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { downloadText } from '../../ui/controllers/download.js';
import { dropDown } from '../builder/fields.js';
import { counted } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import { csvOf, usualSeparator } from './csv.js';
import { sourcesIn } from './files.js';
import { intakeView } from './intake-view.js';
import { pupilView } from './pupil-view.js';
import type { ClassMember } from './register.js';
import { remarkInWorkers } from './remarking/worker-pool.js';
import { reportView } from './report-view.js';
import { ClassResults } from './results.js';
import { rowEditor } from './row-editor.js';
import { saveClass, savedClass } from './saved-class.js';
import type { Receipt, Submission, SubmittedText } from './submissions.js';

const SEPARATORS = { ',': t('commas'), ';': t('semicolons') };

/** The teacher's page. It asks for nothing from the network, and sends nothing. */
export class ClassPage {
  #classroom = new ClassResults(remarkInWorkers, () => this.#render());
  #receipt?: Receipt;
  #checking?: Promise<void>;
  #isKept = true;
  #separator = usualSeparator();
  #showsCode = false;
  #isOnPaper = false;
  /** One of the hand-ins of the pupil whose answers are open. It outlasts a change of rows. */
  #opened?: Submission;

  constructor(private root: HTMLElement) {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.#drop(event));
    addEventListener('beforeprint', () => this.#layOut(true));
    addEventListener('afterprint', () => this.#layOut(false));
    this.#render();
    const saved = savedClass();
    if (saved.length > 0) void this.#add(saved);
  }

  #layOut(isOnPaper: boolean): void {
    this.#isOnPaper = isOnPaper;
    this.#render();
  }

  #drop(event: DragEvent): void {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void this.#addFiles(files);
    else void this.#addText(event.dataTransfer?.getData('text/plain') ?? '');
  }

  async #addFiles(files: File[]): Promise<void> {
    const sources = await sourcesIn(files);
    if (typeof sources !== 'string') return this.#add(sources);
    this.#receipt = { added: 0, repeated: [], refusals: [sources] };
    this.#render();
  }

  async #addText(text: string): Promise<boolean> {
    // The second half of a double click finds the field empty.
    if (text.trim() !== '') await this.#add([{ label: t('fromPaste'), text }]);
    return this.#receipt?.refusals.length === 0;
  }

  async #add(sources: SubmittedText[]): Promise<void> {
    this.#receipt = await this.#classroom.add(sources);
    this.#rowsChanged();
  }

  #rowsChanged(): void {
    this.#isKept = saveClass(this.#classroom.submissions);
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
    this.#classroom = new ClassResults(remarkInWorkers, () => this.#render());
    this.#receipt = undefined;
    this.#rowsChanged();
  }

  #open(pupil?: ClassMember): void {
    this.#opened = pupil?.submissions[0];
    this.#render();
    if (pupil) this.root.querySelector('dialog')?.showModal();
  }

  /** Also keeps the focus in the dialog when the button that had it has gone. */
  #showRowEditor(): void {
    const editor = this.root.querySelector<HTMLDetailsElement>('.row-editor');
    editor?.setAttribute('open', '');
    editor?.querySelector('summary')?.focus();
  }

  #rowEditor(pupil: ClassMember): unknown {
    const edited = () => {
      this.#rowsChanged();
      this.#showRowEditor();
    };
    return rowEditor(pupil, this.#classroom.pupils, {
      join: (other) => {
        this.#classroom.join(pupil, other);
        edited();
      },
      split: (part) => {
        this.#classroom.split(pupil, part);
        this.#opened = pupil.submissions.find((submission) => !part.includes(submission));
        edited();
      },
    });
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
    const { pupils, lessons } = this.#classroom;
    const opened = this.#opened;
    const pupil = opened && pupils.find(({ submissions }) => submissions.includes(opened));
    const content = (pupil: ClassMember) => html`<form method="dialog">
        <h2 id="whose"><bdi translate="no">${pupil.name}</bdi></h2><button>${gameMessages(PAGE_LANGUAGE)('close')}</button>
      </form>
      ${guard([pupil, lessons], () => [this.#rowEditor(pupil), pupilView(pupil, lessons)])}`;
    return html`<dialog aria-labelledby="whose" @close=${() => this.#open()}>${pupil ? content(pupil) : nothing}</dialog>`;
  }

  #render(): void {
    const { pupils, lessons } = this.#classroom;
    const [showsCode, isOnPaper] = [this.#showsCode, this.#isOnPaper];
    const intake = intakeView(this.#receipt, {
      addFiles: (files) => void this.#addFiles(files),
      addText: (text) => this.#addText(text),
    });
    const actions = {
      openPupil: (pupil: ClassMember) => this.#open(pupil),
      editRow: (pupil: ClassMember) => {
        this.#open(pupil);
        this.#showRowEditor();
      },
    };
    const report = guard([lessons, showsCode, isOnPaper], () =>
      reportView({ pupils, lessons, showsCode, isOnPaper }, actions),
    );
    render([intake, this.#toolbar(), report, this.#dialog()], this.root);
  }
}

import { html, nothing, type PropertyDeclarations } from 'lit';
import { styles as queueStyles } from '../../elements/queue-visualizer/styles.js';
import { disconnectOn, whileConnected } from '../../elements/shared/connection.js';
import { stripStyles } from '../../elements/shared/strip.js';
import { theme } from '../../elements/shared/theme.js';
import { button, icon, select } from '../../elements/shared/widgets.js';
import { readChoice } from '../../input/typed-text.js';
import { syncDrafts, type Drafts } from '../progress/drafts.js';
import { Activity } from '../shared/activity.js';
import { strings as noticeStrings } from '../shared/strings.js';
import { TeachingElement } from '../shared/teaching-element.js';
import type { ShowCode } from './editor.js';
import { Review } from './review.js';
import { Run } from './run.js';
import { CODE_LANGUAGES, MOST_PRINTED, type CodeLanguage } from './sandbox/protocol.js';
import { dedent, startingCode } from './starting-code.js';
import { strings, type LabKey } from './strings.js';
import { styles } from './styles.js';

const LANGUAGE_NAMES: [CodeLanguage, string][] = [
  ['javascript', 'JavaScript'],
  ['python', 'Python'],
];

/**
 * The pupil writes a class `Queue`, and it drives the snake. A `<script type="text/plain">` child gives the starting code.
 *
 * @tag snake-lab
 * @fires {CustomEvent<{ score: number, right: number, total: number, complete: boolean }>} snake-score - A run was judged.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class SnakeLab extends TeachingElement {
  static override styles = [theme, stripStyles, queueStyles, styles];
  static override properties: PropertyDeclarations = {
    codeLanguage: { attribute: 'code-language' },
    value: { attribute: false, noAccessor: true },
  };

  /** The language that the lab opens in; `javascript` by default. The pupil may choose the other. */
  declare codeLanguage?: 'javascript' | 'python';

  #t = this.speaker(strings);
  #activity = new Activity(this);
  #review = new Review(this);
  #givenLanguage: CodeLanguage = 'javascript';
  #language: CodeLanguage = 'javascript';
  #drafts: Drafts = {};
  #draftsName?: string;
  #draftTrouble?: LabKey;
  /** A value given before the lab is on a page, when its language and its name may be yet to come. */
  #earlyValue?: string;
  #beforeReset?: string;
  #run?: Run;
  #showCode?: ShowCode;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      // The parser may add the starting code after the element has joined the page.
      disconnectOn(signal, new MutationObserver(() => this.requestUpdate())).observe(this, {
        childList: true,
        subtree: true,
        characterData: true,
      });
      signal.addEventListener('abort', () => this.#run?.abandon());
    });
  }

  /** The source in the editor. Setting it is like typing it. */
  get value(): string {
    this.readInputs();
    return this.#earlyValue ?? this.#code;
  }

  set value(code: string) {
    this.#earlyValue = String(code ?? '').replace(/\r\n?/g, '\n');
    if (this.hasUpdated) this.readInputs();
  }

  /** Checks the source, as the Run button does, and resolves to the result. It stops a run that is under way. */
  async run(): Promise<{ ok: boolean; message: string }> {
    const code = this.value;
    this.#run?.abandon();
    const run = (this.#run = new Run(this.#language, code, () => this.requestUpdate()));
    await run.execute();
    if (run === this.#run) this.#review.present(run.judged);
    // A failed run adds no mark, so the pupil may try until it passes.
    if (run.judged) this.#activity.record({ marks: run.hasPassed ? '1' : '' }, 1);
    this.requestUpdate();
    return { ok: run.hasPassed, message: run.verdict(this.#t).join(' ') };
  }

  /** @internal */
  protected override readInputs(): void {
    super.readInputs();
    const given =
      this.input('code-language', this.codeLanguage, (raw) => readChoice(raw, CODE_LANGUAGES)) ?? 'javascript';
    if (given !== this.#givenLanguage) this.#switchTo((this.#givenLanguage = given));
    this.#activity.join('lab', 1);
    if (!this.isConnected) return;
    if (this.#draftsName === undefined || (this.id && this.id !== this.#draftsName)) {
      this.#draftsName = this.#activity.name;
      this.#drafts = this.#sync();
    }
    if (this.#earlyValue !== undefined) this.#edit(this.#earlyValue);
  }

  /** @internal */
  protected content(): unknown {
    const t = this.#t;
    const run = this.#run;
    const isBusy = !!run?.isBusy;
    const before = this.#beforeReset;
    const reset = () => {
      const code = this.#code;
      this.#edit(before ?? this.#startingCode);
      if (before === undefined) this.#beforeReset = code;
    };
    return html`<div class="panel" part="panel">
      <div class="writing">
        <div class="row">
          ${select(t('codeIn'), LANGUAGE_NAMES, this.#language, (language) => this.#switchTo(language))}
          ${button(t(before === undefined ? 'resetCode' : 'restoreCode'), reset, undefined, before === undefined && this.#code === this.#startingCode)}
        </div>
        <div class="editor"></div>
        <p id="keys" class="muted">${t('editorKeys')}</p>
        <div class="row">
          <button class="main" @click=${() => (isBusy ? run!.abandon() : this.run())}>
            ${icon(isBusy ? 'pause' : 'play')}${t(isBusy ? 'stopRun' : 'runCode')}
          </button>
          ${isBusy && run!.loadedShare !== undefined ? html`<progress aria-label=${t('loadingPython')} .value=${run!.loadedShare}></progress>` : nothing}
          ${this.#activity.entry?.marks ? html`<span class="muted">✓ ${t('hasMark')}</span>` : nothing}
        </div>
      </div>
      <div class="results">
        <div role="status">
          ${run ? html`<div class="verdict ${run.judged ? (run.hasPassed ? 'passed' : 'failed') : ''}">${run.verdict(t).map((text) => html`<p>${text}</p>`)}</div>` : nothing}
          ${this.#draftTrouble ? html`<p class="note">${t(this.#draftTrouble)}</p>` : nothing}
        </div>
        ${this.#review.draw(this.say, t, this.#language === 'python' ? 'None' : 'undefined')}
        ${
          run?.printout
            ? html`<b>${t('printout')}</b>
              <div class="printout mono scrolls" tabindex="0" role="group" aria-label=${t('printout')}>${run.printout.slice(0, MOST_PRINTED)}</div>
              ${run.printout.length > MOST_PRINTED ? html`<p class="muted">${t('printoutCut', { n: MOST_PRINTED })}</p>` : nothing}`
            : nothing
        }
        ${this.#activity.notice(this.speaker(noticeStrings))}
      </div>
    </div>`;
  }

  protected override async firstUpdated(): Promise<void> {
    const editor = await import('./editor.js');
    this.#showCode = editor.default(
      this.renderRoot.querySelector('.editor')!,
      (code) => this.#edit(code),
      () => void this.run(),
    );
    this.requestUpdate();
  }

  protected override updated(): void {
    super.updated();
    const code = this.#code;
    this.#showCode?.(code, this.#language === 'python', this.#t('editorName'), this.#run?.faultyLineIn(code));
  }

  get #code(): string {
    return this.#drafts[this.#language] ?? this.#startingCode;
  }

  get #startingCode(): string {
    const scripts = [...this.querySelectorAll('script[type="text/plain"]')];
    const teachers = scripts.find(
      (script) => (script.getAttribute('data-language') ?? this.#givenLanguage) === this.#language,
    );
    return teachers ? dedent(teachers.textContent) : startingCode(this.#language, this.#t);
  }

  #switchTo(language: CodeLanguage): void {
    this.#language = language;
    this.#run?.abandon();
    this.#run = this.#beforeReset = undefined;
    this.#review.present();
    this.requestUpdate();
  }

  #edit(code: string): void {
    this.#earlyValue = this.#beforeReset = undefined;
    this.#drafts[this.#language] = code;
    this.#sync({ [this.#language]: code });
    this.requestUpdate();
  }

  #sync(changes?: Drafts): Drafts {
    const saved = syncDrafts(this.#draftsName!, changes);
    this.#draftTrouble = typeof saved === 'string' ? saved : undefined;
    return typeof saved === 'string' ? {} : saved;
  }
}

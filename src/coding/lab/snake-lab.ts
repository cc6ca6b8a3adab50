import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { type LabKey, labMessages } from '../../i18n/messages/lab.js';
import { runningMessages } from '../../i18n/messages/running.js';
import type { Translator } from '../../i18n/translator.js';
import { type LabLanguage, LANGUAGE_INFO } from '../../runtimes/languages.js';
import { offeredLanguages } from '../../runtimes/offered.js';
import type { Launcher } from '../../runtimes/runtime.js';
import { watchTree, whileConnected } from '../../ui/controllers/connection.js';
import { Size } from '../../ui/controllers/size.js';
import { Swipe } from '../../ui/controllers/touch.js';
import { define } from '../../ui/elements/define.js';
import { KitElement } from '../../ui/elements/kit-element.js';
import { answerRequests } from '../../ui/frames/requests.js';
import { theme } from '../../ui/styles/theme.js';
import { transportStyles } from '../../ui/styles/transport.js';
import { arrayDiagramStyles } from '../../ui/views/array-diagram/styles.js';
import { icon } from '../../ui/views/icons.js';
import { firstClickOnly } from '../../ui/views/widgets.js';
import { Activity } from '../../work/activity.js';
import { choiceStyles } from '../../work/styles.js';
import { DraftCode } from '../editor/draft-code.js';
import { LazyEditor } from '../editor/lazy-editor.js';
import { loadingBar } from '../editor/loading-bar.js';
import { editorStyles } from '../editor/styles.js';
import { LAB_ATTRIBUTES } from './attributes.js';
import { codeChoices } from './code-choices.js';
import { EXERCISES } from './exercises/all.js';
import type { Exercise } from './exercises/exercise.js';
import { unavailableTexts } from './grading/text.js';
import { pictureStyles } from './pictures/styles.js';
import { notice, printout, task, verdict } from './results.js';
import { LabRun } from './run.js';
import { runView } from './run-view.js';
import { RunViewer } from './run-viewer.js';
import { RuntimePreloader } from './runtime-preloader.js';
import { CallStepper } from './stepper.js';
import { styles } from './styles.js';
import { fencedLanguage, teachersCode } from './teachers-code.js';

/**
 * The pupil writes a part of the game, and it drives the snake. A `<pre>` inside it gives the starting code.
 * The queue's own starting code follows an ancestor's `data-snake-pointers` and `data-snake-convention`.
 *
 * @tag snake-lab
 * @fires {CustomEvent<{ score: number, right: number, total: number, complete: boolean }>} snake-score - A run was judged.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad, or its id is another's.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class SnakeLab extends KitElement {
  static override styles = [
    theme,
    arrayDiagramStyles,
    transportStyles,
    editorStyles,
    pictureStyles,
    choiceStyles,
    styles,
  ];
  /** Declared, so that a value set before registration is not lost. */
  static override properties = { value: { attribute: false, noAccessor: true } };

  /** What the pupil writes; `queue` by default. */
  @property() exercise?: 'index' | 'queue' | 'queue-full' | 'shuffle' | 'deal' | 'tick' | 'pilot';
  /** The language that the lab first opens in; by default that of its `<pre>`, or else `javascript`. The pupil may choose another. */
  @property({ attribute: 'code-language' }) codeLanguage?: 'javascript' | 'python' | 'cpp';
  /** The address of the folder that holds `python/` and `cpp/`; by default, the script's. */
  @property() assets?: string;

  @state() private language: LabLanguage = 'javascript';
  @state() private latestRun?: LabRun;
  /** Whether the pupil has typed, chosen a language or pressed Run on this page. */
  @state() private isInUse = false;

  /** @internal */
  protected override readonly isScored = true;

  #given = this.given.read(LAB_ATTRIBUTES, (before) => {
    if (this.#given.exercise !== before.exercise) this.#switchTo(this.language);
  });
  #activity = new Activity(this, this.problems);
  #viewer = new RunViewer(this);
  #stepper = new CallStepper(this);
  #size = new Size(this);
  #swipe = new Swipe(() => true);
  #editor = new LazyEditor(this, { onEdit: (code) => this.#type(code), onRun: () => void this.run() });
  /** Whose work is open, and which. */
  #opened = '';
  #hasSavedWork = false;
  /** The language that the page gives, by its attribute or else by its code. */
  #pagesLanguage: LabLanguage = 'javascript';
  /** A value given before the first update, when the lab's language and its name may be yet to come. */
  #earlyValue?: string;

  constructor() {
    super();
    new RuntimePreloader(this, () => (this.isInUse || !this.#launcher.waitsToBeAsked ? this.#launcher : undefined));
    answerRequests(this, (request) => this.#viewer.answer(request));
    whileConnected(this, (signal) => {
      // The parser may add the starting code after the element has joined the page.
      watchTree(this, { childList: true, characterData: true }, signal, () => this.requestUpdate());
      signal.addEventListener('abort', () => this.latestRun?.stop());
    });
  }

  /** The source in the editor; a saved draft is there once `updateComplete` resolves. Setting it is like typing it. */
  get value(): string {
    this.flush();
    return this.#earlyValue ?? this.#draftCode.code;
  }

  set value(code: string) {
    const typed = String(code ?? '').replace(/\r\n?/g, '\n');
    this.flush();
    if (this.hasUpdated) this.#draftCode.type(typed);
    else this.#earlyValue = typed;
  }

  /** Checks the source, as the Run button does, and resolves to the result. It stops a run that is under way. */
  async run(): Promise<{ ok: boolean; message: string }> {
    this.flush();
    this.isInUse = true;
    this.#takeEarlyValue();
    if (!this.#activity.isLoaded && !this.#activity.draft) await this.#whenLoaded();
    const draftCode = this.#draftCode;
    const { code } = draftCode;
    const owner = this.#opened;
    this.latestRun?.stop();
    this.#stepper.close();
    const run = new LabRun({ code, language: this.language }, this.#exercise, this.#launcher, () =>
      this.requestUpdate(),
    );
    this.latestRun = run;
    await run.execute();
    if (run === this.latestRun) this.#viewer.present(run);
    // A failed run adds no mark, so the pupil may try until it passes.
    if (run.wasGraded && owner === this.#activity.identity) {
      if (run.hasPassed) draftCode.keepPass(code);
      this.#activity.record({ marks: run.hasPassed ? '1' : '' });
    }
    return { ok: run.hasPassed, message: run.verdict.map((line) => line(this.#t)).join(' ') };
  }

  /** @internal */
  protected override flush(): void {
    super.flush();
    this.#open();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#activity.loaded;
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#open();
    this.#takeEarlyValue();
    // A game must not go on with code that is no longer in the editor.
    if (!this.#currentRun && this.latestRun?.isPlayable) this.latestRun.stop();
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const t = this.#t;
    return this.themed(html`<div class="panel" part="panel">
      ${task(t(this.#exercise.task))}
      <div class="writing">
        ${codeChoices(this.#draftCode, this.#offered, this.language, (language) => this.#choose(language), t)}
        ${this.#editor.box(this.#startingCodeIn(this.language))}
        <p id="keys" class="muted">${runningMessages(say.language)('editorKeys')}</p>
        ${this.#runRow()}
      </div>
      <div class="results">
        ${this.#size.gauge}
        <div role="status">${this.#status()}</div>
        ${this.#offer()}
        ${runView(this.#viewer, this.#swipe, { say, t, width: this.#size.across })}
        ${printout(this.latestRun, t)}
        ${this.#activity.footer(say.language)}
      </div>
      ${this.#stepper.view(this.#given.assets, say, t)}
    </div>`);
  }

  protected override updated(): void {
    this.#editor.show({
      code: this.#draftCode.code,
      owner: this.#opened,
      language: this.language,
      label: this.#t(this.#exercise.editorName ?? 'editorName'),
      marks: this.#currentRun?.marks ?? [],
    });
  }

  get #t(): Translator<LabKey> {
    return labMessages(this.say.language);
  }

  get #exercise(): Exercise {
    return EXERCISES[this.#given.exercise];
  }

  get #launcher(): Launcher {
    return LANGUAGE_INFO[this.language].launcher(this.#given.assets);
  }

  get #draftCode(): DraftCode {
    return this.#draftCodeIn(this.language);
  }

  get #offered(): readonly LabLanguage[] {
    return offeredLanguages(this.ownerDocument);
  }

  #draftCodeIn(language: LabLanguage): DraftCode {
    return new DraftCode(this.#activity, language, this.#startingCodeIn(language));
  }

  #startingCodeIn(language: LabLanguage): string {
    const { dataSnakeConvention: convention, dataSnakePointers: names } = this.#given;
    return (
      teachersCode(this, language, this.#pagesLanguage) ??
      this.#exercise.starter[language](this.#t, { convention, names })
    );
  }

  /** The latest run, if it was of the code that is in the editor. */
  get #currentRun(): LabRun | undefined {
    return this.latestRun?.source.code === this.#draftCode.code ? this.latestRun : undefined;
  }

  #runRow(): TemplateResult {
    const t = this.#t;
    const busy = this.latestRun?.isBusy ? this.latestRun : undefined;
    return html`<div class="row">
      <button class="main" @click=${firstClickOnly(() => (busy ? busy.stop() : void this.run()))}>
        ${icon(busy ? 'pause' : 'play')}${runningMessages(t.language)(busy ? 'stopRun' : 'runCode')}
      </button>
      ${loadingBar(t('loadingLanguage', LANGUAGE_INFO[this.language]), this.#launcher.loadedShare)}
      ${this.#activity.entry?.marks ? html`<span class="muted">✓ ${t('hasMark')}</span>` : nothing}
    </div>`;
  }

  /** The verdict. Before any run, the reason why there could be none. */
  #status(): unknown {
    if (this.latestRun) return verdict(this.latestRun, !this.#currentRun, this.#t);
    const { failure } = this.#launcher;
    return failure ? notice(unavailableTexts(failure), false, this.#t) : nothing;
  }

  /** What the pupil can do about the verdict. */
  #offer(): unknown {
    const run = this.#currentRun;
    const fixed = run?.hint?.fixed;
    const row = (label: LabKey, act: () => void) =>
      html`<div class="row"><button class="main" @click=${firstClickOnly(act)}>${this.#t(label)}</button></div>`;
    if (fixed !== undefined) return row('fixCode', () => this.#applyFix(fixed));
    const replay = run?.replay;
    if (replay) return row(replay.call ? 'stepCall' : 'stepCode', () => void this.#stepper.open(replay));
    return run?.isPlayable && !this.#viewer.player ? row('playOwn', () => this.#viewer.beginOwnGame()) : nothing;
  }

  #applyFix(code: string): void {
    this.#draftCode.type(code);
    // The button that was pressed is about to go.
    this.find('.writing .main')?.focus();
    void this.run();
  }

  /** Opens the pupil's work: at first, and again whenever the pupil or the lab's `id` changes. */
  #open(): void {
    const { exercise, codeLanguage } = this.#given;
    this.#takeLanguage(codeLanguage ?? fencedLanguage(this) ?? 'javascript');
    // Work on the queue has always been saved under the bare name.
    this.#activity.join(exercise === 'queue' ? 'lab' : `lab:${exercise}`, { kind: 'lab', worths: [1] });
    const { identity, isLoaded, draft } = this.#activity;
    const isAnother = identity !== this.#opened;
    const hasJustLoaded = isLoaded && !this.#hasSavedWork;
    this.#opened = identity;
    this.#hasSavedWork = isLoaded;
    const leftOffIn = this.#offered.find((language) => language === draft?.language);
    if (isAnother || (hasJustLoaded && leftOffIn && leftOffIn !== this.language))
      this.#switchTo(leftOffIn ?? this.#pagesLanguage);
  }

  #takeLanguage(language: LabLanguage): void {
    if (language === this.#pagesLanguage) return;
    this.#pagesLanguage = language;
    this.#switchTo(language);
  }

  async #whenLoaded(): Promise<void> {
    await this.#activity.loaded;
    this.flush();
  }

  #type(code: string): void {
    this.isInUse = true;
    this.#draftCode.type(code);
  }

  #choose(language: LabLanguage): void {
    this.isInUse = true;
    this.#switchTo(language);
    this.#activity.changeDraft((draft) => ({ ...draft, language }));
  }

  #switchTo(language: LabLanguage): void {
    this.language = this.#offered.includes(language) ? language : 'javascript';
    this.latestRun?.stop();
    this.latestRun = undefined;
    this.#stepper.close();
    this.#viewer.present();
  }

  /** Code that the page gave at the start is in the page's language. */
  #takeEarlyValue(): void {
    if (this.#earlyValue === undefined) return;
    if (this.language !== this.#pagesLanguage) this.#switchTo(this.#pagesLanguage);
    this.#draftCodeIn(this.#pagesLanguage).type(this.#earlyValue);
    this.#earlyValue = undefined;
  }
}

define('snake-lab', SnakeLab);

declare global {
  interface HTMLElementTagNameMap {
    'snake-lab': SnakeLab;
  }
}

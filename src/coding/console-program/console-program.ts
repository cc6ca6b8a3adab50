import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { readCount } from '../../core/input/arguments.js';
import { asGiven, wholeNumber } from '../../core/input/attribute.js';
import { type InputError, readNamed } from '../../core/input/input-error.js';
import { MAX_SEED } from '../../core/input/options.js';
import { present } from '../../core/structures/checked.js';
import { type ProgramKey, programMessages } from '../../i18n/messages/program.js';
import { runningMessages } from '../../i18n/messages/running.js';
import type { Translator } from '../../i18n/translator.js';
import { find, plainOf } from '../../runtimes/cpp/paths.js';
import { assetsAttribute } from '../../runtimes/sandbox/assets-attribute.js';
import { watchTree, whileConnected } from '../../ui/controllers/connection.js';
import { toggleFullScreen } from '../../ui/controllers/fullscreen.js';
import { FrameProvider } from '../../ui/controllers/provider.js';
import { Swipe } from '../../ui/controllers/touch.js';
import { define } from '../../ui/elements/define.js';
import { KitElement } from '../../ui/elements/kit-element.js';
import { answerRequests } from '../../ui/frames/requests.js';
import { theme } from '../../ui/styles/theme.js';
import { transportStyles } from '../../ui/styles/transport.js';
import { classes } from '../../ui/views/widgets.js';
import { Activity } from '../../work/activity.js';
import { LazyEditor } from '../editor/lazy-editor.js';
import { editorStyles } from '../editor/styles.js';
import { FileActions } from './files/file-actions.js';
import { filesInMarkup, readFilesProperty } from './files/read-files.js';
import { Workspace } from './files/workspace.js';
import { FrameCache, namesIn } from './frames.js';
import { highlightsIn } from './highlights.js';
import type { RunningProgram } from './run.js';
import { RunController } from './run-controller.js';
import { asText, failureMessages, statusMessage } from './status-messages.js';
import { styles } from './styles.js';
import { consoleView } from './views/console.js';
import { fileRow, settingsRow } from './views/files.js';
import { legacyConstructsView, type MessageContext } from './views/messages.js';
import { choiceFor, isWhole, type RingChoice, ringChooser } from './views/ring-chooser.js';
import { failureView, runRow } from './views/run-row.js';
import { VariablesPanel } from './views/variables.js';

const ATTRIBUTES = { seed: wholeNumber(0, MAX_SEED), assets: assetsAttribute };
const RING = { array: asGiven, pointers: asGiven };
const NO_RING: RingChoice = { array: '', front: '', rear: '' };
/** A larger screen could not be read in half the panel. */
const MAX_IN_A_COLUMN = { cols: 90, rows: 34 };

/**
 * Compiles a C or C++ console program with Clang, in the page, and plays it with its variables on show.
 * Each `<pre>` inside it gives a file, whose name is in `data-name`.
 *
 * @tag console-program
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad, or its id is another's.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class ConsoleProgram extends KitElement {
  static override styles = [theme, transportStyles, editorStyles, styles];
  /** Declared, so that files set before registration are not lost. */
  static override properties = { files: { attribute: false, noAccessor: true } };

  /** What `time()` returns as the program begins; by default, the real time. */
  @property() seed?: number | string;
  /** The array that its ring opens with, such as `k.x k.y`. */
  @property() array?: string;
  /** That ring's front and rear, such as `k.pk k.kk`. */
  @property() pointers?: string;
  /** The address of the folder that holds `cpp/`; by default, the script's. */
  @property() assets?: string;

  @state() private ring = NO_RING;

  #redraw = () => this.requestUpdate();
  #given = this.given.read(ATTRIBUTES);
  #givenRing = this.given.read(RING, () => {
    const [front = '', rear = ''] = namesIn(this.#givenRing.pointers);
    this.ring = { array: namesIn(this.#givenRing.array).join(' '), front, rear };
  });
  #activity = new Activity(this, this.problems);
  #workspace = new Workspace(this.#activity);
  #fileActions = new FileActions(this.#workspace, this.#redraw);
  #frames = new FrameCache();
  #variables = new VariablesPanel(this.#redraw);
  #controller = new RunController(this, this.#fileActions, this.#given);
  #swipe = new Swipe(() => !!this.#running?.player.isPlaying);
  #editor = new LazyEditor(this, {
    onEdit: (text) => this.#workspace.edit(this.#fileActions.file, text),
    onRun: () => this.#controller.startByHand(),
  });
  #hasFilesFromScript = false;
  /** Whose work is open. */
  #owner = '';

  constructor() {
    super();
    new FrameProvider(this, () => this.#frames.of(this.#running, this.say.language));
    answerRequests(this, (request) => this.#controller.answer(request));
    whileConnected(this, (signal) => {
      this.#takeMarkup();
      // The parser may add the files after the element has joined the page.
      watchTree(this, { childList: true, characterData: true }, signal, () => this.#takeMarkup());
    });
  }

  /** File names to text or bytes. It reads as the files in the editor, a saved draft's once `updateComplete` resolves. */
  get files(): Record<string, string | Uint8Array> {
    this.flush();
    return { ...this.#workspace.program.files };
  }

  set files(given: Record<string, string | Uint8Array | ArrayBuffer>) {
    const errors: InputError[] = [];
    const files = readNamed('files', given, readFilesProperty, (error) => errors.push(error));
    this.problems.set('files', errors);
    if (!files) return;
    this.#workspace.startFrom(files, true);
    // On a page that is opening, the pupil's draft of these files outranks them.
    if (this.#hasFilesFromScript && !this.#workspace.isUntouched) this.#workspace.replaceWith();
    this.#hasFilesFromScript = true;
    this.#fileActions.open();
  }

  /** Ticks completed. A tick ends where the program waits, and the first such place is tick 0. */
  get currentTick(): number {
    return this.#running?.session.history.position ?? 0;
  }

  /** Compiles and starts the program. Resolves once it runs, or is refused. */
  async run(): Promise<{ ok: boolean; message: string }> {
    if (!this.#activity.isLoaded) await this.#activity.loaded;
    this.flush();
    const { running, refusal } = await this.#controller.start();
    const t = this.#t;
    const reports = running ? [statusMessage(running, t)] : failureMessages(present(refusal), t);
    if (this.isConnected) await this.updateComplete;
    return { ok: !!running, message: asText(reports, t) };
  }

  /** Starts the clock, unless the program has ended. */
  play(): void {
    this.#running?.player.play();
  }

  /** Stops the clock, and a long step. */
  pause(): void {
    this.#running?.player.pause();
  }

  /** Pauses and moves by ticks; negative goes back. Recorded ticks are reached at once, and new ones when it resolves. */
  async step(ticks = 1): Promise<void> {
    const errors: InputError[] = [];
    const count = readNamed(
      'ticks',
      ticks,
      (raw) => readCount('ticks', raw),
      (error) => errors.push(error),
    );
    this.problems.set('method', errors);
    await this.#running?.player.step(count ?? 0);
  }

  /** The screen, one line to a row. */
  toText(): string {
    return this.#running?.screen().toText() ?? '';
  }

  /** A variable's value at this tick, such as `k.pk` or `k.x`. Undefined if there is no such variable now. */
  read(path: string): unknown {
    const running = this.#running;
    const found = running && find(running.now, String(path));
    return found && plainOf(running.now, found, running.decode);
  }

  /** Gives the program the keyboard. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.find('.console')?.focus(options);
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
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const [controller, fileActions] = [this.#controller, this.#fileActions];
    const { running } = controller;
    const t = this.#t;
    const context: MessageContext = { t, goTo: (place) => controller.goTo(place) };
    const choose = (ring: RingChoice) => {
      this.ring = ring;
    };
    const fillScreen = (console: Element) => this.tryTo(toggleFullScreen(console), 'noFullScreen');
    const [cols = 0, rows = 0] = running?.session.history.tick.display.used ?? [];
    const isLarge = cols > MAX_IN_A_COLUMN.cols || rows > MAX_IN_A_COLUMN.rows;
    const ring = running ? choiceFor(running, this.ring) : NO_RING;
    const look = classes('panel', isLarge ? 'large' : isWhole(ring) && 'with-ring');

    return this
      .themed(html`<div class=${look} part="panel" @dragover=${fileActions.dropping} @drop=${fileActions.dropping}>
      <div class="column top">
        ${runRow(controller, fileActions, context)}
        <div role="status">${failureView(controller, fileActions, context)}</div>
      </div>
      ${consoleView({ ...context, controller, swipe: this.#swipe, say, fillScreen })}
      ${running ? ringChooser(running, ring, choose, t) : nothing}
      <div class="column writing">
        ${fileRow(fileActions, t)}
        ${this.#editor.box('')}
        <p id="keys" class="muted">${runningMessages(say.language)('editorKeys')}</p>
        ${settingsRow(fileActions, t)}
        ${legacyConstructsView(running?.launched.legacyConstructs ?? [], context)}
      </div>
      ${running ? this.#variables.view(running, t) : nothing}
      <div class="column bottom">${this.#activity.footer(say.language)}</div>
    </div>`);
  }

  protected override updated(): void {
    const { file } = this.#fileActions;
    const code = this.#workspace.project.texts[file] ?? '';
    const highlights = highlightsIn(file, code, this.#controller, this.#t);
    this.#editor.show({ code, owner: `${this.#owner} ${file}`, language: 'cpp', label: file, ...highlights });
  }

  get #t(): Translator<ProgramKey> {
    return programMessages(this.say.language);
  }

  get #running(): RunningProgram | undefined {
    return this.#controller.running;
  }

  #takeMarkup(): void {
    if (!this.#hasFilesFromScript) this.#workspace.startFrom(filesInMarkup(this), false);
    this.requestUpdate();
  }

  /** The next pupil does not find the last one's game. */
  #open(): void {
    this.#activity.join('program', { kind: 'practice', worths: [] });
    const { identity } = this.#activity;
    if (identity === this.#owner) return;
    this.#owner = identity;
    this.#controller.discard();
  }
}

define('console-program', ConsoleProgram);

declare global {
  interface HTMLElementTagNameMap {
    'console-program': ConsoleProgram;
  }
}

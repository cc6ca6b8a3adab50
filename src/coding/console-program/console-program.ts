import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { readCount } from '../../core/input/arguments.js';
import { asGiven, wholeNumber } from '../../core/input/attribute.js';
import { type InputError, readNamed } from '../../core/input/input-error.js';
import { MAX_SEED } from '../../core/input/options.js';
import { present } from '../../core/structures/checked.js';
import { type ProgramKey, programMessages } from '../../i18n/messages/program.js';
import { runningMessages } from '../../i18n/messages/running.js';
import type { Translator } from '../../i18n/translator.js';
import { assetsAttribute } from '../../runtimes/sandbox/assets-attribute.js';
import { isPython } from '../../runtimes/source/files.js';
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
import type { Found } from '../structures/found.js';
import { itemsIn, textOfItem } from '../structures/items.js';
import { type Bookmark, openingOf } from './bookmark.js';
import { FileActions } from './files/file-actions.js';
import { filesInMarkup, readFilesProperty } from './files/read-files.js';
import { Workspace } from './files/workspace.js';
import { FrameCache, namesIn } from './frames.js';
import { highlightsIn } from './highlights.js';
import { Pictures } from './pictures.js';
import type { RunningProgram } from './run.js';
import { RunController } from './run-controller.js';
import { asText, failureMessages, statusMessage } from './status-messages.js';
import { consoleStyles } from './styles/console.js';
import { layoutStyles } from './styles/layout.js';
import { variablesStyles } from './styles/variables.js';
import { consoleView, giveKeys } from './views/console.js';
import { fileRow, settingsRow } from './views/files.js';
import { legacyConstructsView, type MessageContext } from './views/messages.js';
import { failureView, runRow } from './views/run-row.js';
import { StructuresPanel } from './views/structures.js';
import { VariablesPanel } from './views/variables.js';

const ATTRIBUTES = { seed: wholeNumber(0, MAX_SEED), assets: assetsAttribute };
const RING = { array: asGiven, pointers: asGiven };
/** A larger screen could not be read in half the panel. */
const MAX_IN_A_COLUMN = { cols: 90, rows: 34 };

/**
 * Runs a console program in Python, C or C++, in the page, and plays it or steps through it, with its variables,
 * its queues, its stacks and its lists on show.
 * Each `<pre>` inside it gives a file, whose name is in `data-name`.
 *
 * @tag console-program
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad, or its id is another's.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class ConsoleProgram extends KitElement {
  static override styles = [theme, transportStyles, editorStyles, layoutStyles, consoleStyles, variablesStyles];
  /** Declared, so that files set before registration are not lost. */
  static override properties = { files: { attribute: false, noAccessor: true } };

  /** What `time()` returns as the program begins, and the seed of Python's `random`; by default, the real time. */
  @property() seed?: number | string;
  /** An array to draw, such as `k.x k.y`. Without it, the program's structures are found. */
  @property() array?: string;
  /** That array's front and rear, such as `k.pk k.kk`. */
  @property() pointers?: string;
  /** The address of the folder that holds `python/` and `cpp/`; by default, the script's. */
  @property() assets?: string;

  #redraw = () => this.requestUpdate();
  #given = this.given.read(ATTRIBUTES);
  #givenRing = this.given.read(RING, () => {
    const [rear = '', front = ''] = namesIn(this.#givenRing.pointers).slice(0, 2).reverse();
    this.#pictures.opening = { array: namesIn(this.#givenRing.array).join(' '), front, rear };
  });
  #activity = new Activity(this, this.problems);
  #workspace = new Workspace(this.#activity);
  #fileActions = new FileActions(this.#workspace, this.#redraw);
  #frames = new FrameCache();
  #pictures = new Pictures(this.#activity);
  #structures = new StructuresPanel(this.#pictures, this.#redraw);
  #variables = new VariablesPanel(this.#redraw);
  #controller = new RunController(this, this.#fileActions, this.#given);
  #swipe = new Swipe(() => !!this.#running?.player.isPlaying && this.#running.session.config.drawsScreen);
  #editor = new LazyEditor(this, {
    onEdit: (text) => this.#workspace.edit(this.#fileActions.file, text),
    onRun: () => this.#controller.startByHand(),
    onBreakpoints: (lines) => this.#controller.setBreakpoints(this.#fileActions.file, lines),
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
    const { position = 0, isBeforeLine = false } = this.#running?.session.history ?? {};
    return Math.max(0, position - Number(isBeforeLine));
  }

  /** Starts the program. Resolves once it first waits or has ended, or is refused. */
  async run(): Promise<{ ok: boolean; message: string }> {
    if (!this.#activity.isLoaded) await this.#activity.loaded;
    this.flush();
    const { running, refusal } = await this.#controller.start();
    await running?.player.computed;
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
    const count = this.#countOf('ticks', ticks);
    await this.#running?.player.step(count);
  }

  /** Pauses and moves by executed lines, into calls; negative goes back. It stops early where the program ends or waits for a key. */
  async stepLine(lines = 1): Promise<void> {
    const count = this.#countOf('lines', lines);
    const player = this.#running?.player;
    await (count === 0 ? player?.pause() : player?.stepLines(() => player.goals.count(count)));
  }

  /** What is drawn now. `items` are front first, or null while the run has not settled them. */
  structures(): { kind: 'ring' | 'stack' | 'list' | 'array'; name: string; items: string[] | null }[] {
    this.flush();
    return this.#found.map((found) => ({
      kind: found.kind === 'array' && found.container === 'list' ? 'list' : found.kind,
      name: found.name,
      items: itemsIn(found)?.map(textOfItem) ?? null,
    }));
  }

  /** The screen, one line to a row. */
  toText(): string {
    return this.#running?.screen().toText() ?? '';
  }

  /** A variable's value at this line, such as `k.pk` or `k.x`. Undefined if there is no such variable now. */
  read(path: string): unknown {
    return this.#running?.inspector.read(String(path));
  }

  /** The files in the editor and, if those are what is running, the way to the place on show. @internal */
  bookmark(): Bookmark {
    const { program, project } = this.#workspace;
    const running = this.#controller.latest?.request.project === project ? this.#running : undefined;
    return { program, ...(running && openingOf(running)) };
  }

  /** Takes a bookmark's files as the page's own, and runs to its place unless they have been edited here. @internal */
  async openAt({ program, ...opening }: Bookmark): Promise<void> {
    this.#hasFilesFromScript = true;
    this.#workspace.startFrom(program.files, true, program.choices);
    this.#fileActions.open();
    await this.updateComplete;
    if (this.#workspace.isUntouched) await this.#controller.start(false, opening);
  }

  /** Gives the program the keyboard. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    const console = this.find('.console');
    if (console) giveKeys(console, options ?? {});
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
    const fillScreen = (console: Element) => this.tryTo(toggleFullScreen(console), 'noFullScreen');
    const [cols = 0, rows = 0] = running?.session.history.tick.display.used ?? [];
    const isGame = running?.session.config.drawsScreen;
    const isLarge = isGame && (cols > MAX_IN_A_COLUMN.cols || rows > MAX_IN_A_COLUMN.rows);
    const dropping = this.nested ? nothing : fileActions.dropping;
    const look = classes('panel', running && 'has-run', isGame && 'game', isLarge && 'large');

    return this.themed(html`<div class=${look} part="panel" @dragover=${dropping} @drop=${dropping}
      @keydown=${this.#catchSave}>
      <div class="column top">
        ${runRow(controller, fileActions, say, context)}
        <div role="status">${failureView(controller, fileActions, context)}</div>
      </div>
      <div class="column watching">
        ${consoleView({ ...context, controller, swipe: this.#swipe, say, fillScreen })}
        ${running ? this.#structures.view(running, !this.nested, context) : nothing}
      </div>
      ${guard([t, running, fileActions.file, this.#workspace.program, this.#activity.draft], () => this.#writing(context))}
      ${running ? this.#variables.view(running, context) : nothing}
      <div class="column bottom">${this.nested ? nothing : this.#activity.footer(say.language)}</div>
    </div>`);
  }

  protected override updated(): void {
    const { file } = this.#fileActions;
    const code = this.#workspace.project.texts[file] ?? '';
    const highlights = highlightsIn(file, code, this.#controller, this.#found, this.#t);
    const breakpoints = this.#controller.breakpointsIn(file);
    this.#editor.show({
      code,
      owner: `${this.#owner} ${file}`,
      language: isPython(file) ? 'python' : 'cpp',
      label: file,
      isReadOnly: this.nested,
      breakpoints,
      ...highlights,
    });
  }

  #writing(context: MessageContext): TemplateResult {
    const { t } = context;
    return html`<div class="column writing">
      ${fileRow(this.#fileActions, this.nested, t)}
      ${this.#editor.box('')}
      <p id="keys" class="muted">${this.nested ? nothing : runningMessages(t.language)('editorKeys')} ${t('breakpointKeys')}</p>
      ${this.nested ? nothing : settingsRow(this.#fileActions, t)}
      ${legacyConstructsView(this.#running?.launched.legacyConstructs ?? [], context)}
    </div>`;
  }

  get #t(): Translator<ProgramKey> {
    return programMessages(this.say.language);
  }

  get #running(): RunningProgram | undefined {
    return this.#controller.running;
  }

  get #found(): Found[] {
    return this.#running ? this.#pictures.of(this.#running).all : [];
  }

  #countOf(name: string, given: unknown): number {
    const errors: InputError[] = [];
    const count = readNamed(
      name,
      given,
      (raw) => readCount(name, raw),
      (error) => errors.push(error),
    );
    this.problems.set('method', errors);
    return count ?? 0;
  }

  /** Ctrl+S would offer to save the page, which does not hold her code. The code is saved as she types. */
  #catchSave = (event: KeyboardEvent): void => {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && event.code === 'KeyS') event.preventDefault();
  };

  #takeMarkup(): void {
    if (!this.#hasFilesFromScript) this.#workspace.startFrom(filesInMarkup(this), false);
    this.requestUpdate();
  }

  /** The next pupil does not find the last one's game. */
  #open(): void {
    // Inside a lab it only shows the lab's code, and is no work of its own.
    if (!this.nested) this.#activity.join('program', { kind: 'practice', worths: [] });
    const { identity } = this.#activity;
    if (identity === this.#owner) return;
    this.#owner = identity;
    this.#controller.reset();
  }
}

define('console-program', ConsoleProgram);

declare global {
  interface HTMLElementTagNameMap {
    'console-program': ConsoleProgram;
  }
}

// Starts runs, and answers what the user asks of the latest.
import type { SourceLocation } from '../../runtimes/source/place.js';
import { type Host, whileConnected } from '../../ui/controllers/connection.js';
import { destinationOf } from '../../ui/controllers/playback.js';
import { Visibility } from '../../ui/controllers/visibility.js';
import type { MemorySpan } from '../../ui/frames/found.js';
import type { Request } from '../../ui/frames/requests.js';
import { goalOf, type RunOpening } from './bookmark.js';
import type { FileActions } from './files/file-actions.js';
import { KeyInput, steeringOf } from './key-input.js';
import type { ProgramLanguage } from './languages/language.js';
import { languageOf } from './launch.js';
import type { LineMove } from './playback/line-goals.js';
import { RunAttempt, type RunningProgram } from './run.js';

interface RunSettings {
  readonly seed?: number;
  readonly assets?: string;
}

export class RunController {
  latest?: RunAttempt;
  /** The line that the user has asked to see. */
  sought?: SourceLocation;
  /** What came of a click on a slot, and the moment that this is said at. */
  lookUp?: { isFound: boolean; moment: string };
  readonly keyInput: KeyInput;
  /** By file. */
  #breakpoints = new Map<string, number[]>();
  /** The moment whose file was last opened. */
  #followed?: string;
  #checksIndex = true;
  /** It stays on show while the next is compiled, so that the page does not jump. */
  #outgoing?: RunAttempt;
  #visibility: Visibility;
  #connection?: AbortSignal;

  constructor(
    private host: Host,
    private fileActions: FileActions,
    private settings: RunSettings,
  ) {
    this.keyInput = new KeyInput(() => this.running, this.#redraw);
    this.#visibility = new Visibility(host);
    this.#visibility.watch(() => this.#followVisibility());
    whileConnected(host, (signal) => {
      this.#connection = signal;
      signal.addEventListener('abort', () => this.#stop());
      host.addEventListener('focusin', () => void this.#prepareIfKept(), { signal, once: true });
    });
  }

  get running(): RunningProgram | undefined {
    return (this.#outgoing ?? this.latest)?.running;
  }

  /** That of the files in the editor. */
  get language(): ProgramLanguage {
    return languageOf(this.fileActions.workspace.project);
  }

  get download(): ReturnType<ProgramLanguage['downloadAt']> {
    return this.language.downloadAt(this.settings.assets);
  }

  get checksIndex(): boolean {
    return this.#checksIndex;
  }

  set checksIndex(isOn: boolean) {
    this.#checksIndex = isOn;
    if (this.running) this.running.session.checksIndex = isOn;
    this.#redraw();
  }

  /** Resolves once the program runs, or is refused. */
  async start(ignoresCatch = false, { input, stopAt, ...opening }: RunOpening = {}): Promise<RunAttempt> {
    const { fileActions, checksIndex } = this;
    fileActions.workspace.fitEnding();
    const { program, project, isUntouched } = fileActions.workspace;
    const seed = opening.seed ?? this.settings.seed ?? Math.floor(Date.now() / 1000);
    const run = new RunAttempt({
      files: program.files,
      project,
      assets: this.settings.assets,
      isPagesOwn: isUntouched,
      seed,
      input,
      checksIndex,
      ignoresCatch,
    });
    const outgoing = this.#outgoing ?? this.latest;
    this.discard();
    this.#outgoing = outgoing;
    this.latest = run;
    this.keyInput.detected = steeringOf(Object.values(project.texts).join());
    fileActions.open(fileActions.file);
    this.#watchDownload();

    await run.begin(() => this.#follow(run));
    if (run !== this.latest) return run;
    outgoing?.stop();
    this.#outgoing = undefined;
    this.#followVisibility();
    this.#giveBreakpoints();
    if (stopAt && run.running) await run.running.player.beginAt(goalOf(stopAt, run.running));
    else run.running?.player.begin();
    return run;
  }

  /** Whoever pressed Run wants to play. */
  startByHand(ignoresCatch = false): void {
    void this.start(ignoresCatch).then((run) => run.running && run === this.latest && this.host.focus());
  }

  /** The next pupil finds none of the last one's breakpoints. */
  reset(): void {
    this.discard();
    this.#breakpoints.clear();
  }

  discard(): void {
    this.#stop();
    this.#outgoing = undefined;
    this.latest = undefined;
    this.sought = undefined;
  }

  answer(request: Request): void {
    if (!this.running) return;
    const { player, session } = this.running;
    const destination = destinationOf(request, session.history.position);
    if (request.type === 'restart') return this.#restart(this.running);
    if (request.type === 'seek') player.pause();
    if (destination !== undefined) void player.step(destination - session.history.position);
    if (request.type === 'lastWrite') this.#goToLastWrite(this.running, request.spans);
    if (request.type === 'steer') this.keyInput.steer(request.direction);
    if (request.type !== 'playOrPause') return;
    if (session.hasEnded) this.#startAgain();
    else if (player.isPlaying) player.pause();
    else player.play();
  }

  /** A step that comes to a wait for input hands the keys to the program. */
  move(move: LineMove): void {
    const player = this.running?.player;
    void player
      ?.stepLines(() => player.goals.of(move))
      .then(() => player.needsKeys && this.host.focus({ preventScroll: true }));
  }

  breakpointsIn(file: string): number[] {
    return this.#breakpoints.get(file) ?? [];
  }

  setBreakpoints(file: string, lines: number[]): void {
    this.#breakpoints.set(file, lines);
    this.#giveBreakpoints();
    this.#redraw();
  }

  /** Takes the tick that a check has stopped once more, without the check. */
  goOnUnchecked(): void {
    this.checksIndex = false;
    const { running } = this;
    if (!running?.session.history.position) return this.#startAgain();
    void running.player.step(-1);
    running.session.redoFuture();
    running.player.play();
    this.host.focus({ preventScroll: true });
  }

  goTo({ file, line }: SourceLocation): void {
    this.running?.player.pause();
    this.fileActions.open(file);
    this.sought = { file, line };
    this.host.renderRoot.querySelector('.editor')?.scrollIntoView({ block: 'nearest' });
  }

  #redraw = () => this.host.requestUpdate();

  /** The lines of a file that has been edited since the run began would be the wrong ones. */
  #giveBreakpoints(): void {
    const { running } = this;
    const { texts } = this.fileActions.workspace.project;
    const all = [...this.#breakpoints].flatMap(([file, lines]) => lines.map((line) => ({ file, line })));
    if (running) running.breakpoints = all.filter(({ file }) => running.texts[file] === texts[file]);
  }

  #goToLastWrite({ player, session: { history } }: RunningProgram, spans: MemorySpan[]): void {
    const times = spans.flatMap(({ address, size }) => history.timeOfLastWrite(address, size) ?? []);
    player.jump(() => times.length > 0 && history.seekTime(Math.max(...times)));
    this.lookUp = { isFound: times.length > 0, moment: history.moment };
  }

  #watchDownload(): void {
    if (this.#connection?.aborted === false) this.download.watch(this.#connection, this.#redraw);
  }

  /** The language starts while she edits, but only Run may download it. Run also tells of any failure. */
  async #prepareIfKept(): Promise<void> {
    if (!(await this.download.isKept())) return;
    this.#watchDownload();
    await this.download.prepare().catch(() => undefined);
  }

  #stop(): void {
    this.#outgoing?.stop();
    this.latest?.stop();
  }

  /** The same seed, with none of the keys. */
  #restart({ player, session }: RunningProgram): void {
    if (session.history.first > 0) return this.#startAgain();
    player.pause();
    void player.step(-Infinity).then(() => {
      session.dropFuture();
      player.play();
    });
  }

  #startAgain(): void {
    this.startByHand(this.latest?.request.ignoresCatch);
  }

  #followVisibility(): void {
    if (this.running) this.running.player.isHidden = this.#visibility.isHidden;
  }

  /** Opens the file in which a run has gone wrong or stepped to, but only as it does so: the user may then open another. */
  #follow(run: RunAttempt): void {
    const history = run.running?.session.history;
    const hasStepped = history?.isBeforeLine && history.moment !== this.#followed;
    const file = hasStepped ? run.running?.inspector.place?.file : run.takeFileInTrouble();
    this.#followed = history?.moment;
    if (file && run === this.latest) this.fileActions.open(file);
    this.sought = undefined;
    this.#redraw();
  }
}

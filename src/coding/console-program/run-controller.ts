// Starts runs, and answers what the user asks of the latest.
import { type Compiler, compilerAt } from '../../runtimes/cpp/compiler/compiler.js';
import type { SourceLocation } from '../../runtimes/cpp/source/project.js';
import { type Host, whileConnected } from '../../ui/controllers/connection.js';
import { destinationOf } from '../../ui/controllers/playback.js';
import { Visibility } from '../../ui/controllers/visibility.js';
import type { Request } from '../../ui/frames/requests.js';
import type { FileActions } from './files/file-actions.js';
import { KeyInput, steeringOf } from './key-input.js';
import { RunAttempt, type RunningProgram } from './run.js';

interface RunSettings {
  readonly seed?: number;
  readonly assets?: string;
}

export class RunController {
  latest?: RunAttempt;
  /** The line that the user has asked to see. */
  sought?: SourceLocation;
  readonly keyInput: KeyInput;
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
    this.keyInput = new KeyInput((event) => this.running?.player.press(event), this.#redraw);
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

  get compiler(): Compiler {
    return compilerAt(this.settings.assets);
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
  async start(ignoresCatch = false): Promise<RunAttempt> {
    const { fileActions, compiler, checksIndex } = this;
    const { program, project, isUntouched } = fileActions.workspace;
    const seed = this.settings.seed ?? Math.floor(Date.now() / 1000);
    const run = new RunAttempt({
      files: program.files,
      project,
      isPagesOwn: isUntouched,
      seed,
      checksIndex,
      ignoresCatch,
    });
    const outgoing = this.#outgoing ?? this.latest;
    this.discard();
    this.#outgoing = outgoing;
    this.latest = run;
    this.keyInput.detected = steeringOf(Object.values(project.texts).join());
    fileActions.open(fileActions.file);
    this.#watchCompiler();

    await run.begin(compiler, () => this.#showTrouble(run));
    if (run !== this.latest) return run;
    outgoing?.stop();
    this.#outgoing = undefined;
    this.#followVisibility();
    run.running?.player.play();
    return run;
  }

  /** Whoever pressed Run wants to play. */
  startByHand(ignoresCatch = false): void {
    void this.start(ignoresCatch).then((run) => run.running && run === this.latest && this.host.focus());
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
    if (request.type === 'steer') this.keyInput.steer(request.direction);
    if (request.type !== 'playOrPause') return;
    if (session.hasEnded) this.#startAgain();
    else if (player.isPlaying) player.pause();
    else player.play();
  }

  /** Takes the tick that the index check has stopped once more, without the check. */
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

  #watchCompiler(): void {
    if (this.#connection?.aborted === false) this.compiler.watch(this.#connection, this.#redraw);
  }

  /** The compiler starts while she edits, but only Run may download it. Run also tells of any failure. */
  async #prepareIfKept(): Promise<void> {
    if (!(await this.compiler.isKept())) return;
    this.#watchCompiler();
    await this.compiler.prepare().catch(() => undefined);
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

  /** Opens the file in which a run has gone wrong, but only as it does so: the user may then open another. */
  #showTrouble(run: RunAttempt): void {
    const file = run.takeFileInTrouble();
    if (file && run === this.latest) this.fileActions.open(file);
    this.sought = undefined;
    this.#redraw();
  }
}

import { TextScreen } from '../../core/structures/text-screen.js';
import type { Compiler } from '../../runtimes/cpp/compiler/compiler.js';
import { decode } from '../../runtimes/cpp/source/code-pages.js';
import { Variables } from '../../runtimes/cpp/variables.js';
import { launch, type LaunchFailure, type LaunchRequest, type LaunchResult } from './launch.js';
import { ProgramPlayer } from './playback/player.js';

/** A program that has started, as it stands at the tick on show. */
export class RunningProgram {
  readonly player: ProgramPlayer;
  readonly now: Variables;
  /** A tick earlier. */
  readonly before: Variables;

  constructor(
    readonly launched: LaunchResult,
    /** The source that it was compiled from. */
    readonly texts: Record<string, string>,
    onChange: () => void,
  ) {
    const { session, debug } = launched;
    this.player = new ProgramPlayer(session, onChange);
    this.now = new Variables(debug, session.history.byteAt);
    this.before = new Variables(debug, session.history.byteBefore);
  }

  get session(): LaunchResult['session'] {
    return this.launched.session;
  }

  /** Text of the program's. */
  decode = (bytes: Uint8Array): string => decode(bytes, this.session.config.codePage);

  /** Whether the program has the variable that a path begins with, at any time. */
  declares(path: string): boolean {
    const { globals, functions } = this.launched.debug;
    const bare = (name: string) => name.replace(/[.[-].*/, '').replace(/^.*::/, '');
    return [...globals, ...functions.flatMap(({ locals }) => locals)].some(({ name }) => bare(name) === bare(path));
  }

  /** A copy of the screen's top left corner, or of all of it. */
  screen(size?: [cols: number, rows: number]): TextScreen {
    const { tick, picture } = this.session.history;
    const { cols, rows } = tick.display;
    const screen = new TextScreen(...(size ?? [cols, rows]));
    for (let y = 0; y < screen.rows; y++)
      screen.cells.set(picture.cells.subarray(y * cols, y * cols + screen.cols), y * screen.cols);
    return screen;
  }
}

/** One press of Run. */
export class RunAttempt {
  refusal?: LaunchFailure;
  running?: RunningProgram;
  #stopper = new AbortController();
  #toldOf?: unknown;

  constructor(readonly request: LaunchRequest) {}

  get isBusy(): boolean {
    return !this.refusal && !this.running;
  }

  async begin(compiler: Compiler, onChange: () => void): Promise<void> {
    const outcome = await launch(this.request, compiler, this.#stopper.signal);
    if (outcome.kind === 'running') this.running = new RunningProgram(outcome, this.request.project.texts, onChange);
    else this.refusal = outcome;
    onChange();
  }

  /** The file of its first error or of its crash. Each is given only once. */
  takeFileInTrouble(): string | undefined {
    const { refusal, running } = this;
    const wait = running?.session.history.tick.wait;
    const trouble = refusal ?? (wait?.kind === 'crash' ? wait : undefined);
    if (!trouble || trouble === this.#toldOf) return undefined;
    this.#toldOf = trouble;
    if (refusal?.kind === 'errors') return refusal.errors[0]?.file;
    return refusal?.kind === 'needs' ? refusal.needs[0]?.file : running?.now.place?.file;
  }

  /** Frees its worker. What has been played can still be looked at, and played on from. */
  stop(): void {
    this.#stopper.abort();
    this.running?.player.pause();
    this.running?.session.release();
  }
}

import { TextScreen } from '../../core/structures/text-screen.js';
import { packPlace, type SourceLocation, unpackPlace } from '../../runtimes/source/place.js';
import type { LaunchFailure, LaunchRequest } from './languages/language.js';
import { launch, type LaunchResult } from './launch.js';
import { LineGoals } from './playback/line-goals.js';
import { ProgramPlayer } from './playback/player.js';

/** A program that has started, as it stands at the place on show. */
export class RunningProgram {
  readonly player: ProgramPlayer;
  readonly session: LaunchResult['session'];
  readonly inspector: LaunchResult['inspector'];

  constructor(
    readonly launched: LaunchResult,
    /** The source that it was compiled from. */
    readonly texts: Record<string, string>,
    onChange: () => void,
  ) {
    const { session, inspector } = launched;
    this.session = session;
    this.inspector = inspector;
    this.player = new ProgramPlayer(session, new LineGoals(session.history, inspector.variables.snapshot), onChange);
  }

  /** A breakpoint on a line with no code stops at the next that has some. */
  set breakpoints(locations: SourceLocation[]) {
    const { files, places } = this.inspector.variables;
    const found = locations.flatMap(({ file, line }) => {
      const number = files.indexOf(file);
      const place = number < 0 ? undefined : places.find((each) => each >= packPlace(number, line));
      return place && unpackPlace(place)[0] === number ? place : [];
    });
    this.player.goals.breakpoints = new Set(found);
  }

  /** A copy of the screen's top left corner, or of all of it. */
  screen(size?: [cols: number, rows: number]): TextScreen {
    const { display, cells } = this.session.history;
    const { cols, rows } = display;
    const screen = new TextScreen(...(size ?? [cols, rows]));
    for (let y = 0; y < screen.rows; y++)
      screen.cells.set(cells.subarray(y * cols, y * cols + screen.cols), y * screen.cols);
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

  async begin(onChange: () => void): Promise<void> {
    const outcome = await launch(this.request, this.#stopper.signal);
    if (outcome.kind === 'running') this.running = new RunningProgram(outcome, this.request.project.texts, onChange);
    else this.refusal = outcome;
    onChange();
  }

  /** The file of its first error or of its crash. Each is given only once. */
  takeFileInTrouble(): string | undefined {
    const { refusal, running } = this;
    const wait = running?.session.hasEnded ? running.session.history.tick.wait : undefined;
    const trouble = refusal ?? (wait?.kind === 'crash' ? wait : undefined);
    if (!trouble || trouble === this.#toldOf) return undefined;
    this.#toldOf = trouble;
    if (refusal?.kind === 'errors') return refusal.errors[0]?.file;
    return refusal?.kind === 'needs' ? refusal.needs[0]?.file : running?.inspector.place?.file;
  }

  /** Frees its worker. What has been played can still be looked at, and played on from. */
  stop(): void {
    this.#stopper.abort();
    this.running?.player.pause();
    this.running?.session.release();
  }
}

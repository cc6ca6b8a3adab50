import { english } from '../../i18n/messages/game.js';
import { formatMoves, MAX_TICKS, parseMoves } from '../input/moves.js';
import { type GameOptions, type PilotName, type Settings, withDefaults } from '../input/options.js';
import { formatReplay } from '../input/replay.js';
import { PRESETS } from '../programs/presets.js';
import type { Program, Setup } from '../programs/program.js';
import { clamp } from '../structures/bounds.js';
import { type Direction, OPPOSITE } from '../structures/cell.js';
import type { Step } from '../structures/steps.js';
import type { ScreenState } from '../structures/text-screen.js';
import { captioned } from './captioned.js';
import { type Checkpoint, History } from './history.js';
import { brokenInvariant, type Fault, forgottenSegments, ranOut } from './invariants.js';
import { depthFirstRoute, PILOTS } from './pilots.js';
import { costOf, foresee, type Recording, recordTick, runTick } from './recording.js';
import type { Route } from './search.js';
import { type Snapshot, snapshotOf } from './snapshot.js';

const MAX_WAITING_TURNS = 2;

/** The next tick, stopped part of the way through. */
interface Unfinished extends Checkpoint, Recording {
  allSteps: readonly Step[];
}

/** A route holds until the snake leaves it, or reaches its food. One with no food at its end holds for a single tick. */
function routeAfter({ program, heading, route }: Checkpoint): Route | undefined {
  if (!route?.search.found) return undefined;
  const done = program.log.tick - route.tick;
  return done < route.moves.length && route.moves[done - 1] === heading ? route : undefined;
}

/** A game is its options plus its moves. This plays them forwards, backwards and a line at a time. */
export class Timeline {
  readonly settings: Settings;
  readonly history: History;
  pilot: PilotName;
  #now: Checkpoint;
  #lastTick?: Recording;
  #unfinished?: Unfinished;
  #turns: Direction[] = [];
  /** The ticks that the options' own moves steer. */
  #scripted: number;

  /** Opens at tick 0, whatever `options.tick` says, so that the caller can seek at its own pace. */
  constructor(
    readonly options: GameOptions,
    private build: (setup: Setup) => Program = PRESETS[options.preset ?? 'classroom'].build,
  ) {
    this.settings = withDefaults(options);
    this.pilot = this.settings.pilot;
    this.history = new History(parseMoves(this.settings.moves));
    this.#scripted = this.history.length;
    this.#now = this.#opening();
  }

  get tick(): number {
    return this.#now.program.log.tick;
  }

  get line(): number {
    return this.#unfinished?.steps.length ?? 0;
  }

  get hasEnded(): boolean {
    return this.#now.program.status !== 'alive' || this.tick >= MAX_TICKS;
  }

  /** The structures on display. */
  get program(): Program {
    return (this.#unfinished ?? this.#now).program;
  }

  get heading(): Direction {
    return (this.#unfinished ?? this.#now).heading;
  }

  get route(): Route | undefined {
    return this.#now.route;
  }

  /** What the tick on display has done. */
  get recording(): Recording {
    return this.#unfinished ?? this.#lastTick ?? { steps: [], costBefore: costOf() };
  }

  /** The same with the steps that are still to come. */
  get allSteps(): readonly Step[] {
    return this.#unfinished?.allSteps ?? this.recording.steps;
  }

  get fault(): Fault | undefined {
    const { program } = this.#now;
    return program.status === 'broken' ? this.#fatalFault(program) : forgottenSegments(program);
  }

  screen(): ScreenState {
    return captioned(this.program, english);
  }

  /** A turn that the program ignores changes nothing. Any other drops the moves ahead. */
  turn(direction: Direction): void {
    const waiting = this.#unfinished ? [] : this.#turns;
    const previous = waiting.at(-1) ?? this.#now.heading;
    if (this.hasEnded || this.#obeyed(direction, previous) !== direction) return;

    this.#unfinished = undefined;
    this.history.dropAfter(this.tick);
    const isNeeded = direction !== previous && waiting.length < MAX_WAITING_TURNS;
    this.#turns = isNeeded ? [...waiting, direction] : waiting;
  }

  step(ticks: number): void {
    // From inside a tick, the first step back goes to its start.
    if (ticks < 0) this.#turns = [];
    if (ticks !== 0) this.seek(this.tick + ticks + (ticks < 0 && this.#unfinished ? 1 : 0));
  }

  seek(tick: number): void {
    const target = clamp(tick, 0, MAX_TICKS);
    this.#unfinished = undefined;
    if (target < this.tick) {
      this.#turns = [];
      this.#restoreBefore(target);
    } else if (target > this.tick + 1 && !this.hasEnded) {
      this.#now = this.history.checkpointBetween(this.tick, target) ?? this.#now;
      this.#lastTick = undefined;
    }
    while (this.tick < target && !this.hasEnded) this.#advance(this.tick + 1 === target);

    // Only the tick on display is recorded, and an early ending is known too late for that.
    if (this.tick > 0 && !this.#lastTick) {
      const end = this.tick;
      this.#restoreBefore(end);
      this.seek(end);
    }
  }

  stepLine(lines: number): void {
    let line = this.line + lines;
    if (lines < 0) this.#turns = [];
    while (line < 0 && this.tick > 0) {
      line += this.#lastTick?.steps.length ?? 0;
      this.seek(this.tick - 1);
    }
    this.#unfinished = undefined;
    while (line > 0 && !this.hasEnded) {
      const heading = this.#commitMove();
      const allSteps = foresee(this.#now.program, heading).steps;
      if (line < allSteps.length) {
        this.#unfinished = { ...foresee(this.#now.program, heading, line), heading, allSteps };
        return;
      }
      this.#advance(true);
      line -= allSteps.length;
    }
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#unfinished ?? this.#now, this.tick, this.line);
  }

  toReplay(): string {
    const moves = formatMoves(this.history.moves);
    return formatReplay({ ...this.settings, pilot: 'none', moves, tick: this.tick });
  }

  #opening(): Checkpoint {
    const program = this.build(this.settings);
    this.#checkInvariants(program);
    return { program, heading: 'right' };
  }

  #restoreBefore(tick: number): void {
    this.#now = this.history.checkpointBetween(0, tick) ?? this.#opening();
    this.#lastTick = undefined;
  }

  #obeyed(direction: Direction, heading: Direction): Direction {
    return direction === OPPOSITE[heading] && !this.#now.program.traits.mayReverse ? heading : direction;
  }

  /** Settles where the next tick goes: a recorded move, else a waiting turn, else the pilot's choice. */
  #commitMove(): Direction {
    const { program, heading } = this.#now;
    // It is planned under recorded moves too, so that a rewound game shows the route that they followed.
    if (this.pilot === 'depth-first' && this.tick >= this.#scripted)
      this.#now.route ??= depthFirstRoute(program, heading);
    const asked =
      this.history.moveAfter(this.tick) ?? this.#turns.shift() ?? PILOTS[this.pilot](program, heading, this.#now.route);
    const direction = this.#obeyed(asked ?? heading, heading);
    this.history.setMoveAfter(this.tick, direction);
    return direction;
  }

  #advance(record: boolean): void {
    const now = this.#now;
    const { log } = now.program;
    const { meals, wraps } = log;
    now.heading = this.#commitMove();
    this.#lastTick = undefined;
    if (record) this.#lastTick = recordTick(now.program, now.heading);
    else runTick(now.program, now.heading);
    now.route = routeAfter(now);
    this.#checkInvariants(now.program);
    this.history.note(now, log.meals > meals, log.wraps > wraps);
    if (this.hasEnded) this.history.dropAfter(this.tick);
  }

  #checkInvariants(program: Program): void {
    if (this.#fatalFault(program)) program.status = 'broken';
  }

  #fatalFault(program: Program): Fault | undefined {
    return this.settings.bug === 'none' ? ranOut(program) : brokenInvariant(program);
  }
}

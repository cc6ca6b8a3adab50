import type { Fault } from '../../core/engine/invariants.js';
import type { Cost } from '../../core/engine/recording.js';
import type { Names, Pointer } from '../../i18n/phrase.js';
import type { InputError } from '../../core/input/input-error.js';
import type { Show } from '../../core/input/look.js';
import type { Settings } from '../../core/input/options.js';
import type { PageName } from '../../core/programs/menus.js';
import type { ProgramState } from '../../core/programs/program.js';
import type { Cell, Direction } from '../../core/structures/cell.js';
import type { QueueState } from '../../core/structures/queue.js';
import type { Step } from '../../core/structures/steps.js';
import type { ScreenState } from '../../core/structures/text-screen.js';
import type { TextbookQueue } from '../../core/structures/textbook-queue.js';

/** Why there is a new frame: play went on by ticks or by lines, or back by one; it jumped; or only the look changed. */
export type Cause = 'tick' | 'line' | 'back' | 'seek' | 'look';

/** What a quiz hides while it asks: everything, or all but the screen. */
export type Veil = 'all' | 'structures';

/** What the pupil has picked out in one panel, and so lights up in all of them. */
export interface Pointing {
  readonly panel: 'board' | 'queue' | 'deck' | 'grid';
  readonly by: 'pointer' | 'key';
  /** The place in that panel's own array. */
  readonly index?: number;
  readonly cell?: Cell;
}

/** One moment, and all that is needed to draw it. It never changes: its structures are copies. */
export interface Frame {
  readonly queue: QueueState;
  /** The slot at which each pointer stands, counted from 0. A pupil's queue may have no such pointer. */
  readonly pointers: Readonly<Record<Pointer, number | undefined>>;
  /** The pointers' names, if they are not the usual ones. */
  readonly names?: Names;
  /** Whether the items are a snake's cells. */
  readonly holdsSnake: boolean;
  /** What has just been done. */
  readonly steps: readonly Step[];
  /** The same, with the steps of this tick that are still to come. */
  readonly allSteps: readonly Step[];
  /** Absent for a queue with no game. */
  readonly game?: GameState;
  /** Present for a queue alone. */
  readonly bench?: BenchState;
  /** Present for a pupil's console program. */
  readonly native?: NativeState;
  /** Such a program has a frame for each follower, since each names its own array. Undefined if it has none for it. */
  frameFor?(follower: Element): Frame | undefined;

  readonly cause: Cause;
  readonly previous?: Still;
  /** Present if this moment was reached by a single step, either way. */
  readonly move?: Move;
  /** What the owner's panels show, if it has a say. */
  readonly show?: Show;
  /** Whether the clock is ticking at this moment. */
  readonly isRunning: boolean;
  readonly pointing?: Pointing;
  readonly veil?: Veil;
  /** How far the pilot's search has been stepped. Absent where it is shown finished. */
  readonly dequeues?: number;
}

/** A frame without its past, which would keep every earlier frame alive. */
export type Still = Omit<Frame, 'previous' | 'move'>;

/** Two neighbouring moments, in the order of time, and the steps that lead from one to the other. */
export interface Move {
  readonly earlier: Still;
  readonly later: Still;
  readonly steps: readonly Step[];
  readonly isReversed: boolean;
}

export interface GameState {
  readonly program: ProgramState;
  readonly settings: Readonly<Settings>;
  /** Ticks completed, and steps done of the next one. */
  readonly tick: number;
  readonly line: number;
  readonly hasEnded: boolean;
  readonly heading: Direction;
  /** The recorded move that leads on from here, if there is one. */
  readonly nextMove?: Direction;
  readonly fault?: Fault;
  /** The counters as the tick on display began. */
  readonly costBefore: Cost;
  readonly tickMs: number;
  /** The page of the menus that stands in for the game's screen. */
  readonly menu?: PageName;
}

export interface NativeState {
  readonly screen: ScreenState;
  /** A character's height over its width. */
  readonly aspect: number;
  /** What is wrong with the names that the follower gave. */
  readonly errors: readonly InputError[];
  /** Shown in place of a queue that there is not. */
  readonly note?: unknown;
}

export interface BenchState {
  /** The queue as its page set it, whatever has been done to it since. */
  readonly opening: TextbookQueue<unknown>;
  /** Its slots before any doubling. */
  readonly capacity: number;
  readonly isAtStart: boolean;
  /** The question that has just been put to it, with its answer. */
  readonly look?: Step<'queue.look' | 'queue.empty'>;
}

/** How many steps of an unfinished tick or operation are done; 0 between two of them. */
export const linesDone = ({ steps, allSteps }: Still): number => (steps.length < allSteps.length ? steps.length : 0);

export type GameFrame = Frame & { readonly game: GameState };

export const hasGame = (frame?: Frame): frame is GameFrame => frame?.game !== undefined;

import type { Fault } from '../../core/engine/invariants.js';
import type { Cost } from '../../core/engine/recording.js';
import type { Route } from '../../core/engine/search.js';
import type { InputError } from '../../core/input/input-error.js';
import type { Show } from '../../core/input/look.js';
import type { Settings } from '../../core/input/options.js';
import type { PageName } from '../../core/programs/menus.js';
import type { ProgramState } from '../../core/programs/program.js';
import type { Cell, Direction } from '../../core/structures/cell.js';
import type { QueueState } from '../../core/structures/queue.js';
import type { Step } from '../../core/structures/steps.js';
import type { Action, Structure } from '../../core/structures/structure.js';
import type { ScreenState } from '../../core/structures/text-screen.js';
import type { Names, Pointer } from '../../i18n/phrase.js';
import type { FoundWords, MemorySpan } from './found.js';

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

/** What every frame has. */
interface FrameBase {
  readonly cause: Cause;
  /** Whether the clock is ticking at this moment. */
  readonly isRunning: boolean;
  /** What the owner's panels show, if it has a say. */
  readonly show?: Show;
  readonly pointing?: Pointing;
  readonly veil?: Veil;
}

/** A queue, and the steps that have just been done to it. */
interface WithQueue extends FrameBase {
  readonly queue: QueueState;
  /** The slot or the node at which each pointer stands, counted from 0. A stack's top and a table's free list are `kk`. */
  readonly pointers: Readonly<Record<Pointer, number | undefined>>;
  /** The pointers' names, if they are not the usual ones. */
  readonly names?: Names;
  /** Whether the items are a snake's cells. */
  readonly holdsSnake: boolean;
  readonly steps: readonly Step[];
  /** The same, with the steps of this tick that are still to come. */
  readonly allSteps: readonly Step[];
}

interface GameMoment extends WithQueue {
  readonly kind: 'game';
  readonly game: GameState;
  /** How far the pilot's search has been stepped. Absent where it is shown finished. */
  readonly dequeues?: number;
}

/** A queue, a stack or a list that has its own buttons. */
interface StandaloneMoment extends WithQueue {
  readonly kind: 'standalone';
  /** The queue as its page set it, whatever has been done to it since. */
  readonly opening: Structure;
  /** The same before any operation, such as a doubling. */
  readonly start: Structure;
  /** The operation that the steps are of. */
  readonly operation?: Action['operation'];
  readonly isAtStart: boolean;
  /** The question that has just been put to it, with its answer. */
  readonly query?: Step<'queue.look' | 'queue.empty'>;
}

/** A queue that is only looked at: a question's, or a pupil's. */
export interface ReadOnlyMoment extends WithQueue {
  readonly kind: 'read-only';
}

/** A structure in somebody's program. We do not know its arithmetic, so it brings its own words. */
export interface FoundMoment extends WithQueue {
  readonly kind: 'found';
  /** If not, its slots are drawn as they are, and none is called live or stale. */
  readonly isSettled: boolean;
  /** The slot of an item that has been written, and has yet to join. */
  readonly inTransit?: number;
  readonly words: FoundWords;
  /** A list's other pointers, by their names. */
  readonly others?: readonly { name: string; pointer: number }[];
  /** The memory of a slot or a node. */
  spansAt(index: number): MemorySpan[];
}

export type QueueMoment = GameMoment | StandaloneMoment | ReadOnlyMoment | FoundMoment;

/** How a moment was reached. It holds moments and not frames, which would keep every earlier frame alive. */
interface Arrival {
  readonly previous?: QueueMoment;
  /** Present if this moment was reached by a single step, either way. */
  readonly move?: Move;
}

export type QueueFrame = QueueMoment & Arrival;
export type GameFrame = GameMoment & Arrival;
export type StandaloneFrame = StandaloneMoment & Arrival;

/** A console program's screen. */
export interface ScreenFrame extends FrameBase {
  readonly kind: 'screen';
  readonly screen: ScreenState;
  /** A character's height over its width. */
  readonly aspect: number;
  /** Whether it is all that has been printed, to be scrolled through, and not a picture to be seen whole. */
  readonly scrolls?: boolean;
}

/** Says why a console program has no queue to draw. */
interface MessageFrame extends FrameBase {
  readonly kind: 'message';
  readonly text?: string;
  /** What is wrong with the names that the follower gave. */
  readonly errors: readonly InputError[];
}

/** One moment, and all that is needed to draw it. It never changes: its structures are copies. */
export type Frame = QueueFrame | ScreenFrame | MessageFrame;

/** A console program has a frame for each follower, since each names its own array. It may have none for some. */
export interface FrameByFollower {
  readonly kind: 'by-follower';
  frameFor(follower: Element): Frame | undefined;
}

/** Two neighbouring moments, in the order of time, and the steps that lead from one to the other. */
export interface Move {
  readonly earlier: QueueMoment;
  readonly later: QueueMoment;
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
  /** Present while the depth-first pilot steers, with its route once it has one. */
  readonly depthFirst?: { route?: Route };
  readonly fault?: Fault;
  /** The counters as the tick on display began. */
  readonly costBefore: Cost;
  readonly tickMs: number;
  /** The page of the menus that stands in for the game's screen. */
  readonly menu?: PageName;
}

/** How many steps of an unfinished tick or operation are done; 0 between two of them. */
export const linesDone = ({ steps, allSteps }: QueueMoment): number =>
  steps.length < allSteps.length ? steps.length : 0;

export const hasGame = (frame?: Frame): frame is GameFrame => frame?.kind === 'game';

export const hasQueue = (frame?: Frame): frame is QueueFrame => frame !== undefined && 'queue' in frame;

export const gameIn = (frame?: Frame): GameState | undefined => (hasGame(frame) ? frame.game : undefined);

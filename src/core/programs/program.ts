import type { Translator } from '../../i18n/translator.js';
import type { Cell, Direction } from '../structures/cell.js';
import type { ConventionName } from '../structures/convention.js';
import type { Deck, DeckState } from '../structures/deck.js';
import type { GridMap, MapState } from '../structures/grid-map.js';
import type { Log } from '../structures/log.js';
import { type BODIES, isLinear, type OVERFLOWS, type Queue, type QueueState } from '../structures/queue.js';
import type { Retry, RetryState } from '../structures/retry.js';
import type { Obstacle } from '../structures/steps.js';
import type { ScreenState, TextScreen } from '../structures/text-screen.js';

export type Status = 'alive' | 'over' | 'won' | 'broken';

export interface Food extends Cell {
  readonly value: number;
}

/** What a program is built from. Each reads only the parts that it lets a teacher choose. */
export interface Setup {
  seed: number;
  capacity?: number;
  overflow: (typeof OVERFLOWS)[number];
  cols: number;
  rows: number;
  structure: (typeof BODIES)[number];
  convention: ConventionName;
  placement: 'deal' | 'retry';
  collision: 'map' | 'scan' | 'screen';
  paint: 'ends' | 'all';
  bug: 'none' | 'no-modulo' | 'negative-size' | 'swapped-index' | 'food-on-snake' | 'early-pointer';
}

/** What never changes about a program. */
export interface Traits {
  readonly tickMs: number;
  /** A character's height over its width. */
  readonly aspect: number;
  /** Screen columns to one cell of the board; 1 if absent. */
  readonly cellWidth?: number;
  /** Whether the snake may turn straight back, into its own neck. */
  readonly mayReverse?: boolean;
  /** Whether the screen is the field alone, so that a frame and a status bar must be put round it. */
  readonly unframed?: boolean;
  /** Whether the length on the status line is counted before the head is written, and so is one short. */
  readonly lengthLags?: boolean;
}

/** A program to look at, but not to run. */
export interface ProgramState {
  readonly traits: Traits;
  readonly log: Readonly<Omit<Log, 'step' | 'record' | 'unrecorded'>>;
  readonly screen: ScreenState;
  readonly body: QueueState<Cell>;
  readonly placer: DeckState | RetryState;
  /** Absent where the program keeps no map. */
  readonly map?: MapState;
  readonly head: Cell;
  readonly food: readonly Food[];
  readonly score: number;
  readonly status: Status;

  /** For pilots and screen readers: is there neither wall nor snake here? It costs the program nothing. */
  isOpen(cell: Cell): boolean;
  /** Writes the status line on a copy of the screen. It is no part of play, so the language can change at any time. */
  caption?(screen: TextScreen, say: Translator, tickMs: number): void;
}

/** One Snake program. It follows the convention in structures/copy.ts, so that a checkpoint can copy it. */
export interface Program extends ProgramState {
  readonly log: Log;
  readonly screen: TextScreen;
  readonly body: Queue<Cell>;
  readonly placer: Deck | Retry;
  readonly map?: GridMap;
  status: Status;

  tick(direction: Direction): void;
}

/** The board's width in cells, which may be fewer than the screen's columns. */
export const boardCols = ({ screen, traits }: ProgramState): number => screen.cols / (traits.cellWidth ?? 1);

/** How a game has ended, as its player is told. A linear queue that reaches its end has no bug: that is its design. */
export function endingOf({ status, body }: ProgramState): Exclude<Status, 'alive'> | 'outOfSlots' | undefined {
  if (status === 'alive') return undefined;
  return status === 'broken' && isLinear(body) ? 'outOfSlots' : status;
}

export function crash(program: Program, cell: Cell, into: Obstacle): void {
  program.status = 'over';
  program.log.topic = 'end';
  program.log.step('crash', { cell, into });
}

export function win(program: Program): void {
  program.status = 'won';
  program.log.topic = 'end';
  program.log.step('win', {});
}

export function reportMeal(log: Log, { x, y, value }: Food): void {
  log.meals++;
  log.step('eat', { cell: { x, y }, value });
}

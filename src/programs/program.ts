import type { Say } from '../locales/say.js';
import type { Cell, Direction } from '../structures/cell.js';
import type { Deck } from '../structures/deck.js';
import type { GridMap } from '../structures/grid-map.js';
import type { Log } from '../structures/log.js';
import type { Overflow, Queue } from '../structures/queue.js';
import type { Retry } from '../structures/retry.js';
import type { TextScreen } from '../structures/text-screen.js';

export type Status = 'alive' | 'over' | 'won' | 'broken';

export interface Food extends Cell {
  readonly value: number;
}

/** What a program is built from. Each reads only the parts that it lets a teacher choose. */
export interface Setup {
  seed: number;
  capacity?: number;
  overflow: Overflow;
  cols: number;
  rows: number;
  structure: Queue<Cell>['kind'];
  placement: 'deal' | 'retry';
  collision: 'map' | 'scan' | 'screen';
  paint: 'ends' | 'all';
  bug: 'none' | 'no-modulo' | 'negative-size' | 'swapped-index' | 'food-on-snake';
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
}

/**
 * One Snake program. All of its state is in its fields, and plain objects such as cells are never changed,
 * so that a checkpoint can copy it.
 */
export interface Program {
  readonly traits: Traits;
  readonly log: Log;
  readonly screen: TextScreen;
  readonly body: Queue<Cell>;
  readonly placer: Deck | Retry;
  /** Absent where the program keeps no map. */
  readonly map?: GridMap;
  readonly head: Cell;
  readonly food: readonly Food[];
  readonly score: number;
  status: Status;

  tick(direction: Direction): void;
  /** For pilots and screen readers: is there neither wall nor snake here? It costs the program nothing. */
  isOpen(cell: Cell): boolean;
  /** Writes the status line. It is no part of play, so the language can change at any time. */
  caption?(say: Say, tickMs: number): void;
}

export type Obstacle = 'wall' | 'body';

export function crash(program: Program, cell: Cell, into: Obstacle): void {
  program.status = 'over';
  program.log.topic = 'end';
  program.log.step('crash', { cell, value: into });
}

export function win(program: Program): void {
  program.status = 'won';
  program.log.topic = 'end';
  program.log.step('win');
}

export function reportMeal(log: Log, { x, y, value }: Food): void {
  log.meals++;
  log.step('eat', { cell: { x, y }, value });
}

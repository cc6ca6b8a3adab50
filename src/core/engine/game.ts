import { readCount, readDirection } from '../input/arguments.js';
import { InputError } from '../input/input-error.js';
import { type GameOptions, OPTION_NAMES, readOptions } from '../input/options.js';
import type { Direction } from '../structures/cell.js';
import type { Snapshot } from './snapshot.js';
import { Timeline } from './timeline.js';

/** A game with no picture. `<snake-game>` has the same methods. */
export interface Game {
  /** Steers the next tick, and drops the moves ahead. At most two turns wait, one a tick. */
  turn(direction: Direction): void;
  /** Negative goes back. Stops at tick 0 and at the game's end. */
  step(ticks?: number): void;
  /** The same, by one labelled step. */
  stepLine(lines?: number): void;
  /** Plays on past the recorded moves, up to the game's end. */
  seek(tick: number): void;
  /** The same as a new game with these options, `moves` and `tick` included. */
  reset(): void;
  /** The text screen; `attr` is background << 4 | foreground. */
  cellAt(x: number, y: number): { char: string; attr: number };
  toReplay(): string;
  snapshot(): Snapshot;
}

/** Only a program can make these mistakes, so their messages are in English alone. */
function checkNames(options: unknown): void {
  if (typeof options !== 'object' || options === null)
    throw new InputError(() => 'use an object.', {}, 'options', options);
  for (const [name, value] of Object.entries(options)) {
    if (OPTION_NAMES.some((known) => known === name)) continue;
    throw new InputError(() => `no such option. The options are ${OPTION_NAMES.join(', ')}.`, {}, name, value);
  }
}

/** @throws an error that names the option, the value and what is allowed, if an option is bad. */
export function createGame(options: GameOptions = {}): Game {
  checkNames(options);
  const checked = readOptions(options);
  let timeline: Timeline;
  const reset = () => {
    timeline = new Timeline(checked);
    timeline.seek(timeline.settings.tick);
  };
  reset();
  return {
    turn: (direction) => timeline.turn(readDirection(direction)),
    step: (ticks = 1) => timeline.step(readCount('ticks', ticks)),
    stepLine: (lines = 1) => timeline.stepLine(readCount('lines', lines)),
    seek: (tick) => timeline.seek(readCount('tick', tick)),
    reset,
    cellAt: (x, y) => timeline.screen().cellAt(Math.floor(x), Math.floor(y)),
    toReplay: () => timeline.toReplay(),
    snapshot: () => timeline.snapshot(),
  };
}

import type { Program } from '../programs/program.js';
import { type Direction, DIRECTIONS } from '../structures/cell.js';
import { at } from '../structures/checked.js';
import { copyOf } from '../structures/copy.js';
import { isInArray } from '../structures/queue.js';
import type { Route } from './search.js';

/** A game between two ticks. */
export interface Checkpoint {
  program: Program;
  heading: Direction;
  /** The depth-first pilot's route, while the snake is on it. */
  route?: Route;
}

const MIN_TICKS_APART = 256;
/** Checkpoints of a bigger game lie further apart, so that history costs about this much whatever the board. */
const BYTES_A_TICK = 32;

const copyMoment = (moment: Checkpoint): Checkpoint => ({ ...moment, program: copyOf(moment.program) });

/** The moves of one game, with what makes it quick to revisit: checkpoints, and the ticks worth marking. */
export class History {
  /** How many ticks have a move. */
  length: number;
  /** How far the game has been played. */
  reached = 0;
  meals: number[] = [];
  wraps: number[] = [];
  #moves: Uint8Array;
  #checkpoints: Checkpoint[] = [];
  #nextCheckpoint = MIN_TICKS_APART;

  constructor(moves: Uint8Array) {
    this.#moves = moves;
    this.length = moves.length;
  }

  get moves(): Uint8Array {
    return this.#moves.subarray(0, this.length);
  }

  /** The move that leads on from `tick`. */
  moveAfter(tick: number): Direction | undefined {
    return tick < this.length ? DIRECTIONS[at(this.#moves, tick)] : undefined;
  }

  setMoveAfter(tick: number, move: Direction): void {
    if (tick === this.#moves.length) {
      const bigger = new Uint8Array(tick * 2 + 64);
      bigger.set(this.#moves);
      this.#moves = bigger;
    }
    this.#moves[tick] = DIRECTIONS.indexOf(move);
    this.length = Math.max(this.length, tick + 1);
  }

  /** Takes note of a tick, the first time that it is played. */
  note(moment: Checkpoint, ate: boolean, wrapped: boolean): void {
    const { log, screen, body } = moment.program;
    if (log.tick <= this.reached) return;
    this.reached = log.tick;
    if (ate) this.meals.push(log.tick);
    if (wrapped) this.wraps.push(log.tick);
    if (log.tick < this.#nextCheckpoint) return;
    this.#checkpoints.push(copyMoment(moment));
    const bytes = screen.cells.length * 7 + (isInArray(body) ? body.slots.length : body.size) * 8;
    this.#nextCheckpoint = log.tick + Math.max(MIN_TICKS_APART, bytes / BYTES_A_TICK);
  }

  /** A copy of the latest checkpoint that lies strictly between two ticks. */
  checkpointBetween(after: number, before: number): Checkpoint | undefined {
    const latest = this.#checkpoints.findLast(({ program }) => program.log.tick < before);
    return latest && latest.program.log.tick > after ? copyMoment(latest) : undefined;
  }

  dropAfter(tick: number): void {
    this.length = Math.min(this.length, tick);
    if (tick >= this.reached) return;
    this.reached = tick;
    this.meals = this.meals.filter((meal) => meal <= tick);
    this.wraps = this.wraps.filter((wrap) => wrap <= tick);
    this.#checkpoints = this.#checkpoints.filter(({ program }) => program.log.tick <= tick);
    this.#nextCheckpoint = Math.min(this.#nextCheckpoint, tick + MIN_TICKS_APART);
  }
}

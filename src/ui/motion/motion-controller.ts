import type { Host } from '../controllers/connection.js';
import { gameIn, type Move, type QueueFrame } from '../frames/frame.js';
import type { Point } from '../views/array-diagram/track.js';
import { beatsOf, durationOf, type Motion } from './motion.js';
import { Tween } from './tween.js';

/** Play with less time than this for a tick is too fast for the eye to follow. */
const FASTEST_MS = 200;

/** The time that a motion may take: in play, most of a tick. */
export function timeAllowed(frame: QueueFrame): number {
  const game = gameIn(frame);
  if (!frame.isRunning || !game) return Infinity;
  return game.tickMs < FASTEST_MS ? 0 : game.tickMs * 0.9;
}

/** A board says here where on the screen a move's new head is, so that the queue can fly it to its slot. */
export const departures = new WeakMap<Move, () => Point>();

/** Plays each move that a panel's frames bring. Every panel times a move alike, so they keep in step. */
export class MotionController {
  #tween: Tween;
  #move?: Move;
  #beats: Motion['beats'] = [];

  constructor(private host: Host) {
    this.#tween = new Tween(host);
  }

  /** Nothing at rest. */
  get motion(): Motion | undefined {
    const move = this.#move;
    const { timing } = this.#tween;
    return move && timing && { move, beats: this.#beats, timing };
  }

  follow(frame?: QueueFrame): void {
    if (frame?.move === this.#move) return;
    this.#move = frame?.move;
    this.#beats = frame?.move && this.host.hasUpdated ? beatsOf(frame.move) : [];
    this.#tween.start(frame ? Math.min(durationOf(this.#beats), timeAllowed(frame)) : 0, frame?.move?.isReversed);
  }
}

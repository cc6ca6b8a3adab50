import type { Timeline } from '../../core/engine/timeline.js';
import type { Visibility } from '../../ui/controllers/visibility.js';

/** Most seeks fit in the first slice, so a method called straight afterwards sees the result. */
const FIRST_SLICE_MS = 150;
const SLICE_MS = 25;
const TICKS_BETWEEN_LOOKS = 8;
/** This many new ticks are never sliced, so a lesson's script behaves the same on a slow machine. */
const SHORT_SEEK = 1000;
/** The board of the largest classic program. */
const LARGE_BOARD = 80 * 50;

export interface Seek {
  timeline: Timeline;
  target: number;
  /** How long it may work before it first lets the page breathe. */
  firstSliceMs: number;
  /** Asked after every tick, to stop early. */
  isThere?(): boolean;
  /** Called once, however the seek ends. */
  done(outcome: 'atOnce' | 'later' | 'cancelled'): void;
}

export const firstSliceFor = (timeline: Timeline, target: number): number =>
  target > timeline.history.reached + SHORT_SEEK ? FIRST_SLICE_MS : Infinity;

/** A pilot that searches may go over the whole board on every tick. On a large one, even a short opening would freeze the page. */
export function firstSliceForOpening(timeline: Timeline, target: number): number {
  const cells = timeline.program.screen.cells.length;
  const searched = ['greedy', 'depth-first'].includes(timeline.pilot) ? (target - timeline.history.length) * cells : 0;
  const isHeavy = cells > LARGE_BOARD && searched > SHORT_SEEK * LARGE_BOARD;
  return isHeavy ? SLICE_MS : firstSliceFor(timeline, target);
}

/** Plays towards a far tick in slices of time, so that the page stays alive. A hidden game's seek waits. */
export class Seeker {
  #seek?: Seek;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private visibility: Visibility,
    private onProgress: () => void,
  ) {
    visibility.watch(() => this.#schedule());
  }

  /** Where an unfinished seek is heading. */
  get target(): number | undefined {
    return this.#seek?.target;
  }

  start(seek: Seek): void {
    this.end('cancelled');
    const { timeline, target, isThere } = seek;
    // What has been played before is never far from a checkpoint.
    if (!isThere) timeline.seek(Math.min(target, timeline.history.reached));
    this.#seek = seek;
    this.#work(seek, seek.firstSliceMs, 'atOnce');
  }

  /** Ends any seek where it stands. */
  end(outcome: Parameters<Seek['done']>[0]): void {
    const seek = this.#seek;
    this.#seek = undefined;
    clearTimeout(this.#timer);
    seek?.done(outcome);
  }

  #work(seek: Seek, sliceMs: number, outcome: 'atOnce' | 'later'): void {
    const { timeline, target, isThere } = seek;
    const deadline = performance.now() + sliceMs;
    while (timeline.tick < target && !timeline.hasEnded) {
      if (performance.now() > deadline) {
        this.#schedule();
        return this.onProgress();
      }
      timeline.seek(Math.min(target, timeline.tick + (isThere ? 1 : TICKS_BETWEEN_LOOKS)));
      if (isThere?.()) break;
    }
    this.end(outcome);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const seek = this.#seek;
    if (seek && !this.visibility.isHidden) this.#timer = setTimeout(() => this.#work(seek, SLICE_MS, 'later'));
  }
}

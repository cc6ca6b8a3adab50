import { type Cause, linesDone, type Move, type QueueFrame, type QueueMoment } from './frame.js';

/** Several changes between two frames have one cause. Moves of different kinds add up to a jump. */
function together(earlier: Cause | undefined, later: Cause): Cause {
  if (earlier === undefined || earlier === 'look') return later;
  return later === 'look' || later === earlier ? earlier : 'seek';
}

function moveBetween(from: QueueMoment, to: QueueMoment, isReversed: boolean): Move {
  const [earlier, later] = isReversed ? [to, from] : [from, to];
  // Inside a tick, the earlier moment has done some of the steps already.
  return { earlier, later, steps: later.steps.slice(linesDone(earlier)), isReversed };
}

/** Makes a frame only when one is wanted, so a script that plays a thousand ticks pays for one. */
export class LatestFrame<F extends QueueFrame> {
  #frame?: F;
  /** Set while the frame is out of date. */
  #cause?: Cause;
  #movesSinceFrame = 0;

  constructor(private make: () => F) {}

  get value(): F {
    if (this.#frame && !this.#cause) return this.#frame;
    const cause = this.#cause ?? 'seek';
    const previous = this.#frame && { ...this.#frame, previous: undefined, move: undefined };
    const now = this.make();

    const isOneStep = previous && cause !== 'seek' && this.#movesSinceFrame === 1;
    const newMove = isOneStep ? moveBetween(previous, now, cause === 'back') : undefined;
    this.#frame = { ...now, cause, previous, move: cause === 'look' ? this.#frame?.move : newMove };
    this.#cause = undefined;
    this.#movesSinceFrame = 0;
    return this.#frame;
  }

  outdate(cause: Cause): void {
    this.#cause = together(this.#cause, cause);
    if (cause !== 'look') this.#movesSinceFrame++;
  }
}

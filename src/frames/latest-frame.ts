import type { Cause, Frame } from './frame.js';

/** Several changes between two frames have one cause. Moves of different kinds add up to a jump. */
function together(earlier: Cause | undefined, later: Cause): Cause {
  if (earlier === undefined || earlier === 'look') return later;
  return later === 'look' || later === earlier ? earlier : 'seek';
}

/** Makes a frame only when one is wanted, so a script that plays a thousand ticks pays for one. */
export class LatestFrame<F extends Frame> {
  #frame?: F;
  /** Set while the frame is out of date. */
  #cause?: Cause;

  constructor(private make: () => F) {}

  get value(): F {
    if (this.#frame && !this.#cause) return this.#frame;
    // A frame keeps the one before it, but not the whole chain.
    const previous = this.#frame && { ...this.#frame, previous: undefined };
    this.#frame = { ...this.make(), cause: this.#cause ?? 'seek', previous };
    this.#cause = undefined;
    return this.#frame;
  }

  outdate(cause: Cause): void {
    this.#cause = together(this.#cause, cause);
  }
}

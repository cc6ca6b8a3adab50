import type { Host } from '../controllers/connection.js';
import type { Swap } from '../views/array-diagram/flyers.js';
import { wholeOf } from './span.js';
import { Tween } from './tween.js';

const SWAP_MS = 700;

/** Plays one swap at a time. */
export class SwapController {
  #tween: Tween;
  #latest?: Swap;

  constructor(host: Host) {
    this.#tween = new Tween(host);
  }

  get swap(): Swap | undefined {
    return this.#tween.timing && this.#latest;
  }

  /** With no pair, it ends any swap that is playing. */
  play(pair: Swap['pair'] | undefined, isReversed: boolean, mostMs = Infinity): void {
    this.#tween.start(pair ? Math.min(SWAP_MS, mostMs) : 0);
    const { timing } = this.#tween;
    this.#latest = pair && timing && { pair, isReversed, during: wholeOf(timing) };
  }
}

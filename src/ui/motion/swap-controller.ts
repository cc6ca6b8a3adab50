import type { Host } from '../controllers/connection.js';
import type { Swap } from '../views/array-diagram/array-diagram.js';
import { Tween } from './tween.js';

const SWAP_MS = 700;

/** Plays one swap at a time. */
export class SwapController {
  #tween: Tween;
  #latest?: Omit<Swap, 'progress'>;

  constructor(host: Host) {
    this.#tween = new Tween(host);
  }

  get swap(): Swap | undefined {
    const { progress } = this.#tween;
    return this.#latest && progress !== undefined ? { ...this.#latest, progress } : undefined;
  }

  /** With no pair, it ends any swap that is playing. */
  play(pair: Swap['pair'] | undefined, isReversed: boolean, mostMs = Infinity): void {
    this.#latest = pair && { pair, isReversed };
    this.#tween.start(pair ? Math.min(SWAP_MS, mostMs) : 0);
  }
}

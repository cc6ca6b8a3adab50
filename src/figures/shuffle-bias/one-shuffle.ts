import { at } from '../../core/structures/checked.js';
import type { Host } from '../../ui/controllers/connection.js';
import { SwapController } from '../../ui/motion/swap-controller.js';
import type { Swap } from '../../ui/views/array-diagram/flyers.js';
import { inOrder, runOnce, type Shuffle, SHUFFLES, type Swapped } from './shuffles.js';

/** More cards than this would take too many presses. */
export const MAX_CARDS = 6;
/** With this seed the first draws are real swaps, and not a card that stays. */
const FIRST_SEED = 16;

/** One shuffle to step through. It is its method, its size and its seed, so any swap can be undone. */
export class OneShuffle {
  #shuffle = at(SHUFFLES, 0);
  #size = 0;
  #seed = FIRST_SEED;
  #done = 0;
  #swapper: SwapController;

  constructor(private host: Host) {
    this.#swapper = new SwapController(host);
  }

  get shuffle(): Shuffle {
    return this.#shuffle;
  }

  get size(): number {
    return this.#size;
  }

  /** The latest swap that has been made. */
  get latest(): Swapped | undefined {
    return this.#swaps[this.#done - 1];
  }

  get cards(): string[] {
    return this.latest?.cards ?? inOrder(this.#size);
  }

  get isFinished(): boolean {
    return this.#done === this.#swaps.length;
  }

  get swap(): Swap | undefined {
    return this.#swapper.swap;
  }

  resize(cards: number): void {
    const size = Math.min(cards, MAX_CARDS);
    if (size === this.#size) return;
    this.#size = size;
    this.#goTo(0);
  }

  choose(shuffle: Shuffle): void {
    this.#shuffle = shuffle;
    this.#goTo(0);
  }

  /** The same method, with other draws. */
  again(): void {
    this.#seed++;
    this.#goTo(0);
  }

  step(by: number): void {
    const crossed = this.#swaps[by > 0 ? this.#done : this.#done - 1];
    if (crossed) this.#goTo(this.#done + by, crossed);
  }

  get #swaps(): Swapped[] {
    return runOnce(this.#shuffle, this.#size, this.#seed);
  }

  #goTo(done: number, crossed?: Swapped): void {
    this.#swapper.play(crossed && [crossed.i, crossed.j], done < this.#done);
    this.#done = done;
    this.host.requestUpdate();
  }
}

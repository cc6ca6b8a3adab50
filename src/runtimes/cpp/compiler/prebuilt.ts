import type { Files } from '../../sandbox/cache.js';
import type { Outcome } from './toolchain.js';

export type Buffers = Record<string, ArrayBuffer>;

/** Outputs that depend on no pupil's text, so that the page can keep them for the next. */
export class Prebuilt {
  #made: Buffers = {};

  /** `kept` has those of earlier pages among its files. */
  constructor(private kept: Files) {}

  /** `inputs` is all that the output depends on. */
  async get(inputs: unknown, make: () => Promise<Outcome>): Promise<Outcome> {
    const name = JSON.stringify(inputs);
    const file = this.kept[name];
    if (file) return { output: new Uint8Array(await file.arrayBuffer()), log: '' };
    const outcome = await make();
    // Warnings are not kept, so what has any is made again.
    if (outcome.output && !outcome.log) this.#made[name] = outcome.output.slice().buffer;
    return outcome;
  }

  /** Those that have been made since it was last asked. */
  takeNew(): Buffers {
    const made = this.#made;
    this.#made = {};
    return made;
  }
}

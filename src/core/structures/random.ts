import type { Log } from './log.js';

/** A seeded generator. Its whole state is one 32-bit number, so a checkpoint can copy it. */
export abstract class Random {
  constructor(
    protected state: number,
    private log: Log,
  ) {}

  protected abstract draw(below: number): number;

  /** A whole number from 0 to `below` − 1. */
  below(below: number): number {
    // The shift changes no value. It tells the engine that this is a whole number, and so are all that follow from it.
    const value = this.draw(below) >>> 0;
    this.log.draws++;
    this.log.step('random', { below, value });
    return value;
  }
}

/** Lets every bit of the input affect every bit of the output. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** A scrambled counter (the SplitMix design). Saved replays depend on its exact output. */
export class FairRandom extends Random {
  constructor(seed: number, log: Log) {
    super(scramble(seed), log);
  }

  protected draw(below: number): number {
    // Numbers past the last whole multiple of `below` would favour the small remainders.
    const fairEnd = 2 ** 32 - (2 ** 32 % below);
    for (;;) {
      this.state = (this.state + 0x9e3779b9) | 0;
      const bits = scramble(this.state);
      if (bits < fairEnd) return bits % below;
    }
  }
}

/** C's `rand() % n`, slight bias and all, as the old compilers computed it. */
class CRandom extends Random {
  constructor(
    seed: number,
    log: Log,
    private multiplier: number,
    private increment: number,
  ) {
    super(seed, log);
  }

  protected draw(below: number): number {
    this.state = (Math.imul(this.state, this.multiplier) + this.increment) | 0;
    return ((this.state >>> 16) & 0x7fff) % below;
  }
}

export const microsoftRand = (seed: number, log: Log): Random => new CRandom(seed, log, 214013, 2531011);
export const borlandRand = (seed: number, log: Log): Random => new CRandom(seed & 0xffff, log, 22695477, 1);

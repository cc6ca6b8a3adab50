import type { Patch } from './protocol.js';

/** A copy of an array of words, which is kept up to date by patches. The worker has one, and the page its twin. */
export class Mirror {
  constructor(public words: Uint32Array = new Uint32Array()) {}

  /** The patch that would bring it up to date with some spans of `live`. */
  compare(live: Uint32Array, spans: [start: number, end: number][] = [[0, live.length]]): Patch {
    this.#reserve(live.length);
    const { words } = this;
    const changes: number[] = [];
    for (const [start, end] of spans) {
      for (let index = start; index < end; index++) {
        const difference = (live[index] ?? 0) ^ (words[index] ?? 0);
        if (difference !== 0) changes.push(index, difference);
      }
    }
    return new Uint32Array(changes);
  }

  /** Applied a second time, a patch undoes itself. */
  apply(patch: Patch): void {
    this.#reserve((patch.at(-2) ?? 0) + 1);
    const { words } = this;
    for (let place = 0; place < patch.length; place += 2) {
      const index = patch[place] ?? 0;
      words[index] = (words[index] ?? 0) ^ (patch[place + 1] ?? 0);
    }
  }

  /** Puts a word in place, and gives the one that was there. */
  swapWord(index: number, word: number): number {
    if (index >= this.words.length) this.#reserve(index + 1);
    const old = this.words[index] ?? 0;
    this.words[index] = word;
    return old;
  }

  /** The same for the lowest bytes of a value, at any address. */
  swapBytes(address: number, size: number, value: number): number {
    if (size === 4 && address % 4 === 0) return this.swapWord(address >>> 2, value);
    let old = 0;
    for (let byte = 0; byte < size; byte++) {
      const index = (address + byte) >>> 2;
      const shift = 8 * ((address + byte) & 3);
      const word = this.words[index] ?? 0;
      this.swapWord(index, (word & ~(255 << shift)) | (((value >>> (8 * byte)) & 255) << shift));
      old |= ((word >>> shift) & 255) << (8 * byte);
    }
    return old;
  }

  /** With room to spare, since a heap grows a little at a time. */
  #reserve(length: number): void {
    if (length <= this.words.length) return;
    const longer = new Uint32Array(Math.ceil(length * 1.25));
    longer.set(this.words);
    this.words = longer;
  }
}

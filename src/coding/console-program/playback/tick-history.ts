import { clamp, range } from '../../../core/structures/bounds.js';
import { at } from '../../../core/structures/checked.js';
import { Mirror } from '../../../runtimes/cpp/machine/mirror.js';
import type { MachineImage, Patch, Tick } from '../../../runtimes/cpp/machine/protocol.js';

/** About 128 MB. Beyond it the oldest ticks are forgotten. */
const MAX_WORDS = 2 ** 25;
/** What a tick costs besides its patches. */
const WORDS_A_TICK = 200;

const wordsOf = ({ cells, memory }: Tick) => WORDS_A_TICK + cells.length + memory.length;

const NO_CHANGE: Patch = new Uint32Array();

/** The byte of a word that lies at an address. */
const byteOf = (word: number, address: number) => (word >>> (8 * (address & 3))) & 255;

/** Where a patch has its first pair for this word or a later one, by binary search. */
function placeIn(patch: Patch, word: number): number {
  let low = 0;
  let high = patch.length / 2;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (at(patch, 2 * middle) < word) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}

/** A run's ticks, and the screen and the memory at one of them. A patch leads both ways, so a step back costs as one on. */
export class TickHistory {
  /** The oldest tick that can be gone back to. */
  first = 0;
  position = -1;
  #ticks: Tick[] = [];
  #words = 0;
  #cells = new Mirror();
  #memory = new Mirror();

  get last(): number {
    return this.first + this.#ticks.length - 1;
  }

  get tick(): Tick {
    return this.tickAt(this.position);
  }

  get picture(): MachineImage {
    return { cells: this.#cells.words, memory: this.#memory.words };
  }

  /** A byte of the program's memory. */
  byteAt = (address: number): number => byteOf(this.#memory.words[address >>> 2] ?? 0, address);

  /** The same, a tick earlier. */
  byteBefore = (address: number): number => {
    const patch = this.#latestPatch;
    const place = placeIn(patch, address >>> 2);
    const difference = patch[place] === address >>> 2 ? at(patch, place + 1) : 0;
    return this.byteAt(address) ^ byteOf(difference, address);
  };

  /** Whether the tick on show changed any of so many bytes. */
  hasChanged(address: number, size: number): boolean {
    const patch = this.#latestPatch;
    const end = address + size;
    for (let place = placeIn(patch, address >>> 2); 4 * (patch[place] ?? Infinity) < end; place += 2) {
      const inside = range(4 * at(patch, place), 4).filter((byte) => byte >= address && byte < end);
      if (inside.some((byte) => byteOf(at(patch, place + 1), byte) !== 0)) return true;
    }
    return false;
  }

  tickAt(position: number): Tick {
    return at(this.#ticks, position - this.first);
  }

  /** Stands at each tick from this one to the last, and then goes back to where it was. */
  visit(from: number, look: () => void): void {
    const { position } = this;
    for (let each = from; each <= this.last; each++) {
      this.#moveTo(each);
      look();
    }
    this.#moveTo(position);
  }

  append(ticks: Tick[]): void {
    for (const tick of ticks) {
      this.#ticks.push(tick);
      this.#words += wordsOf(tick);
    }
  }

  seek(wanted: number): void {
    this.#moveTo(clamp(wanted, this.first, this.last));
    if (this.#words > MAX_WORDS) this.#forgetOldest();
  }

  dropFuture(): void {
    for (const tick of this.#ticks.splice(this.position - this.first + 1)) this.#words -= wordsOf(tick);
  }

  /** The first tick's leads from nothing, and so tells of no change. */
  get #latestPatch(): Patch {
    return this.position > 0 ? this.tick.memory : NO_CHANGE;
  }

  #moveTo(target: number): void {
    while (this.position < target) {
      this.position++;
      this.#apply();
    }
    while (this.position > target) {
      this.#apply();
      this.position--;
    }
  }

  #apply(): void {
    this.#cells.apply(this.tick.cells);
    this.#memory.apply(this.tick.memory);
  }

  /** A quarter at a time, so that it is seldom done. The tick before the present one always stays. */
  #forgetOldest(): void {
    let count = 0;
    while (this.#words > MAX_WORDS * 0.75 && this.first + count < this.position - 1) {
      this.#words -= wordsOf(at(this.#ticks, count++));
    }
    this.#ticks.splice(0, count);
    this.first += count;
  }
}

import { firstWhere } from '../../../core/structures/bounds.js';
import { at } from '../../../core/structures/checked.js';
import type { Tick } from '../../../runtimes/console/protocol.js';

/** About 128 MB for the ticks, and as much again for their lines. */
const MAX_WORDS = 2 ** 25;
/** What a tick costs besides its patches. */
const WORDS_A_TICK = 250;

const wordsOf = ({ cells, memory }: Tick) => WORDS_A_TICK + cells.length + memory.length;
const logWordsOf = ({ log }: Tick) => (log ? log.entries.length + log.cells.length : 0);

export interface StoredTick extends Tick {
  linesBefore: number;
}

/** A run's ticks by their numbers. When room runs out, the oldest lose their lines, and later go altogether. */
export class TickStore {
  /** The oldest tick that is kept, and the oldest that has its lines. */
  first = 0;
  firstWithLines = 0;
  #ticks: StoredTick[] = [];
  #words = 0;
  #logWords = 0;

  get last(): number {
    return this.first + this.#ticks.length - 1;
  }

  /** How many lines the run has reached. */
  get lines(): number {
    const tick = this.#ticks.at(-1);
    return tick ? tick.linesBefore + tick.lines : 0;
  }

  at(number: number): StoredTick {
    return at(this.#ticks, number - this.first);
  }

  /** The first tick that has its lines and passes a test; failing that, the last. */
  find(test: (tick: StoredTick, number: number) => boolean): number {
    const { firstWithLines: from } = this;
    return from + firstWhere(this.last - from, (place) => test(this.at(from + place), from + place));
  }

  append(tick: Tick): void {
    this.#ticks.push({ ...tick, linesBefore: this.lines });
    this.#words += wordsOf(tick);
    this.#logWords += logWordsOf(tick);
  }

  dropAfter(number: number): void {
    for (const tick of this.#ticks.splice(number - this.first + 1)) {
      this.#words -= wordsOf(tick);
      this.#logWords -= logWordsOf(tick);
    }
    this.firstWithLines = Math.min(this.firstWithLines, number + 1);
  }

  /** Makes room, at the cost of ticks before this one. Whole ticks go a quarter at a time, so that it is seldom done. */
  forgetBefore(number: number): void {
    while (this.#logWords > MAX_WORDS && this.firstWithLines < number) this.#forgetLines();
    if (this.#words <= MAX_WORDS) return;
    let count = 0;
    while (this.#words > MAX_WORDS * 0.75 && this.first + count < number)
      this.#words -= wordsOf(at(this.#ticks, count++));
    while (this.firstWithLines < this.first + count) this.#forgetLines();
    this.#ticks.splice(0, count);
    this.first += count;
  }

  #forgetLines(): void {
    const tick = this.at(this.firstWithLines++);
    this.#logWords -= logWordsOf(tick);
    tick.log = undefined;
  }
}

import type { Display } from './display.js';
import { CURSOR, type LineLog, packCursor } from './line-log.js';
import type { Screen } from './screen.js';
import type { Terminal } from './terminal.js';

/** For one tick: 96 MB of entries, and 24 MB of cells. Beyond either, its oldest lines go. */
const MAX_ENTRIES = 12 * 2 ** 20;
const DROPPED_AT_ONCE = MAX_ENTRIES / 4;
const MAX_CELL_WORDS = 6 * 2 ** 20;

/** Where a running program puts the entries of its log. */
export interface LogBuffer {
  /** How many entries it holds. */
  readonly length: number;
  /** How many lines the program has begun in all. */
  readonly lines: number;
  /** Gives its entries, which last until the program goes on, and is empty again. */
  take(): Uint32Array;
}

/** Gathers the log of the tick that is under way. The program writes the entries, and this adds the screen. */
export class Recorder {
  /** Off while the program is run again to where it was. */
  isOn = false;
  /** Two words to an entry. The system gives it memory only as it is written. */
  #entries = new Uint32Array(2 * MAX_ENTRIES);
  /** How many entries this tick has had, and how many of those have gone. */
  #taken = 0;
  #dropped = 0;
  #cells: number[] = [];
  /** The entry from which on no change of a cell is missing. */
  #cellsFrom = 0;
  #displays: LineLog['displays'] = [];
  #mainEnd?: number;
  /** The program's count of its lines, as this tick began. */
  #lines = 0;
  #seen: { screen?: Screen; cells: Uint32Array; cursor: number; display?: Display } = {
    cells: new Uint32Array(),
    cursor: 0,
  };

  constructor(
    private buffer: LogBuffer,
    private terminal: Terminal,
  ) {}

  /** Begins a tick here. */
  start(): void {
    this.isOn = true;
    this.noteScreen();
    this.take();
  }

  /** Empties the program's own buffer. */
  drain(): void {
    const entries = this.buffer.take();
    if (!this.isOn) return;
    if (this.#taken - this.#dropped + entries.length / 2 > MAX_ENTRIES) {
      this.#entries.copyWithin(0, 2 * DROPPED_AT_ONCE);
      this.#dropped += DROPPED_AT_ONCE;
    }
    this.#entries.set(entries, 2 * (this.#taken - this.#dropped));
    this.#taken += entries.length / 2;
  }

  noteMainEnd(): void {
    this.#mainEnd = this.#count;
  }

  /** Called after anything that may have changed the screen. */
  noteScreen(): void {
    if (!this.isOn) return;
    const { active: screen } = this.terminal;
    const seen = this.#seen;
    const count = this.#count;
    if (screen !== seen.screen || screen.cols !== seen.display?.cols || screen.rows !== seen.display.rows)
      this.#noteShape(screen, count);

    const { cells, dirty } = screen;
    for (let cell = dirty.start; cell < Math.min(dirty.end, seen.cells.length); cell++) {
      const old = seen.cells[cell] ?? 0;
      const now = cells[cell] ?? 0;
      if (old === now) continue;
      this.#cells.push(count, cell, old);
      seen.cells[cell] = now;
    }
    dirty.start = Infinity;
    dirty.end = 0;

    const cursor = packCursor(screen.cursor);
    if (cursor !== seen.cursor) this.#cells.push(count, CURSOR, seen.cursor);
    seen.cursor = cursor;
    if (this.#cells.length > MAX_CELL_WORDS) this.#cellsFrom = this.#cells.splice(0, MAX_CELL_WORDS / 2).at(-3) ?? 0;
  }

  /** Ends the tick, and begins the next. */
  take(): { lines: number; log: LineLog } {
    this.drain();
    const linesBefore = this.#lines;
    this.#lines = this.buffer.lines;
    const lines = (this.#lines - linesBefore) >>> 0;
    const log = this.#log();
    this.#cells = [];
    this.#displays = [];
    this.#taken = 0;
    this.#dropped = 0;
    this.#cellsFrom = 0;
    this.#mainEnd = undefined;
    return { lines, log };
  }

  get #count(): number {
    return this.#taken + this.buffer.length;
  }

  #noteShape(screen: Screen, count: number): void {
    const seen = this.#seen;
    const { display } = this.terminal;
    if (seen.display) this.#displays.push([count, { ...seen.display, used: [seen.display.cols, seen.display.rows] }]);
    if (seen.cells.length < screen.cells.length) {
      const longer = new Uint32Array(screen.cells.length);
      longer.set(seen.cells);
      seen.cells = longer;
    }
    Object.assign(seen, { screen, display });
    screen.dirty = { start: 0, end: Infinity };
  }

  #log(): LineLog {
    const first = Math.max(this.#dropped, this.#cellsFrom);
    const cells = new Uint32Array(this.#cells);
    for (let place = 0; first > 0 && place < cells.length; place += 3)
      cells[place] = Math.max(0, (cells[place] ?? 0) - first);
    return {
      entries: this.#entries.slice(2 * (first - this.#dropped), 2 * (this.#taken - this.#dropped)),
      cells,
      displays: this.#displays.map(([count, display]) => [count - first, display]),
      isCut: first > 0,
      mainEnd: this.#mainEnd === undefined || this.#mainEnd < first ? undefined : this.#mainEnd - first,
    };
  }
}

import type { Display } from '../../../runtimes/console/display.js';
import {
  addressIn,
  CURSOR,
  KIND,
  kindOf,
  type LineLog,
  packCursor,
  sizeIn,
  unpackCursor,
} from '../../../runtimes/console/line-log.js';
import type { Mirror } from '../../../runtimes/console/mirror.js';
import type { Tick } from '../../../runtimes/console/protocol.js';
import type { RunObserver } from '../../../runtimes/snapshot.js';

/** Told of each write of the program's that is about to be done again, or undone. */
export type WriteListener = (address: number, size: number) => void;

/** A place inside one tick. It begins at the tick's end, and undoes the log to reach the start of an earlier line. */
export class LineCursor {
  /** How many of the tick's lines have been reached. */
  line: number;
  /** Whether the last of them is yet to run. If not, this is the tick's end. */
  isBeforeLine = false;
  /** How many entries, and how many words of the screen's changes, are in effect. */
  #entry: number;
  #cell: number;
  #cursor: number;

  constructor(
    private tick: Tick,
    private log: LineLog,
    private memory: Mirror,
    private cells: Mirror,
  ) {
    this.line = tick.lines;
    this.#entry = this.#length;
    this.#cell = log.cells.length;
    this.#cursor = packCursor(tick.display.cursor);
  }

  /** Whether the line is one that goes on after a call. */
  get isReturn(): boolean {
    return this.isBeforeLine && this.#kindAt(this.#entry - 1) === KIND.return;
  }

  get display(): Display {
    const earlier = this.isBeforeLine ? this.log.displays.find(([entries]) => entries >= this.#entry) : undefined;
    return { ...(earlier?.[1] ?? this.tick.display), cursor: unpackCursor(this.#cursor) };
  }

  /** Differs whenever the screen does. */
  get screenVersion(): number {
    return this.log.cells.length - this.#cell;
  }

  /** Goes to the line before, if the log has one. */
  back(onWrite?: WriteListener): boolean {
    let mark = this.#entry - 1 - Number(this.isBeforeLine);
    while (mark >= 0 && this.#kindAt(mark) < KIND.line) mark--;
    if (mark < 0) return false;
    this.line -= Number(this.isBeforeLine);
    this.isBeforeLine = true;
    this.#moveTo(mark + 1, onWrite);
    return true;
  }

  /** Goes to the next line or, if there is none, to the tick's end. It says whether there was one. */
  forward(onWrite?: WriteListener): boolean {
    const length = this.#length;
    let mark = this.#entry;
    while (mark < length && this.#kindAt(mark) < KIND.line) mark++;
    this.isBeforeLine = mark < length;
    this.line += Number(this.isBeforeLine);
    this.#moveTo(Math.min(mark + 1, length), onWrite);
    return this.isBeforeLine;
  }

  /** Before all that the log has, which is the middle of the line that the last tick ended in. */
  toStart(): void {
    while (this.#entry > 0) this.#undoEntry();
    this.isBeforeLine = true;
    this.#moveTo(0);
  }

  /** Runs the whole tick again for an observer, from its end to its end. The screen is left alone. */
  replay({ write, reach }: RunObserver, timeBefore: number): void {
    const length = this.#length;
    while (this.#entry > 0) this.#undoEntry();
    this.isBeforeLine = true;
    while (this.#entry < length) {
      if (this.#swap(this.#entry++, write) >= KIND.line) reach(timeBefore + ++this.line, false);
    }
    this.isBeforeLine = false;
  }

  toEnd(): void {
    this.line = this.tick.lines;
    this.isBeforeLine = false;
    this.#moveTo(this.#length);
  }

  /** Leaves the screen as it ended, and takes the memory back to when `main` still had its variables. */
  showMainEnd(): void {
    const { mainEnd = this.#entry } = this.log;
    while (this.#entry > mainEnd) this.#undoEntry();
  }

  /** The line of the latest write so far to any of these bytes, counted as `line` is. */
  lineOfLastWrite(address: number, size: number): number | undefined {
    return lineOfLastWrite(this.log, this.#entry, this.line, address, size);
  }

  get #length(): number {
    return this.log.entries.length / 2;
  }

  #kindAt(entry: number): number {
    return kindOf(this.log.entries[2 * entry] ?? 0);
  }

  #undoEntry(): void {
    if (this.#swap(--this.#entry) >= KIND.line) this.line--;
  }

  #moveTo(entry: number, onWrite?: WriteListener): void {
    while (this.#entry < entry) this.#swap(this.#entry++, onWrite);
    while (this.#entry > entry) this.#swap(--this.#entry, onWrite);

    const { cells } = this.log;
    const limit = this.isBeforeLine ? entry : Infinity;
    for (; (cells[this.#cell] ?? Infinity) < limit; this.#cell += 3) this.#swapCell(this.#cell);
    for (; (cells[this.#cell - 3] ?? -1) >= limit; this.#cell -= 3) this.#swapCell(this.#cell - 3);
  }

  /** Gives the entry's kind. */
  #swap(entry: number, onWrite?: WriteListener): number {
    const { entries } = this.log;
    const tag = entries[2 * entry] ?? 0;
    if (kindOf(tag) === KIND.written) onWrite?.(addressIn(tag), sizeIn(tag));
    entries[2 * entry + 1] = this.memory.swapBytes(addressIn(tag), sizeIn(tag), entries[2 * entry + 1] ?? 0);
    return kindOf(tag);
  }

  #swapCell(place: number): void {
    const { cells } = this.log;
    const cell = cells[place + 1] ?? 0;
    const value = cells[place + 2] ?? 0;
    cells[place + 2] = cell === CURSOR ? this.#cursor : this.cells.swapWord(cell, value);
    if (cell === CURSOR) this.#cursor = value;
  }
}

/** Searches back from an entry, which lies in `line`. */
export function lineOfLastWrite(
  { entries }: LineLog,
  from: number,
  line: number,
  address: number,
  size: number,
): number | undefined {
  for (let entry = from - 1, found = line; entry >= 0; entry--) {
    const tag = entries[2 * entry] ?? 0;
    if (kindOf(tag) >= KIND.line) found--;
    const start = addressIn(tag);
    if (kindOf(tag) === KIND.written && start < address + size && start + sizeIn(tag) > address) return found;
  }
  return undefined;
}

import { clamp, range } from '../../../core/structures/bounds.js';
import type { Display } from '../../../runtimes/console/display.js';
import { Mirror } from '../../../runtimes/console/mirror.js';
import type { MachineImage, Tick } from '../../../runtimes/console/protocol.js';
import type { RecordedMemory } from '../../../runtimes/program-state.js';
import type { RunObserver } from '../../../runtimes/snapshot.js';
import { LineCursor, lineOfLastWrite, type WriteListener } from './line-cursor.js';
import { byteOf, changesAny } from './patches.js';
import { type StoredTick, TickStore } from './tick-store.js';

/** Of a long move by lines, only so many bytes are lit as changed. */
const MAX_NOTED = 4096;

/**
 * A run so far, and its screen and memory at one place in it: the end of a tick, or the start of a line inside one. A
 * tick's patch and a line's log each lead both ways, so a step back costs the same as a step on.
 */
export class History implements RecordedMemory {
  readonly ticks = new TickStore();
  /** The tick that it is in, or at the end of. */
  position = -1;
  #cells = new Mirror();
  #memory = new Mirror();
  #cursor?: LineCursor;
  #edits = 0;
  /** After a move by lines: what some bytes held before it. */
  #earlier?: Map<number, number>;

  get first(): number {
    return this.ticks.first;
  }

  get last(): number {
    return this.ticks.last;
  }

  get tick(): StoredTick {
    return this.ticks.at(this.position);
  }

  /** Whether it stands at the start of a line, and not at the end of its tick. */
  get isBeforeLine(): boolean {
    return !!this.#cursor?.isBeforeLine;
  }

  get isReturn(): boolean {
    return !!this.#cursor?.isReturn;
  }

  /** How many lines have been reached. */
  get line(): number {
    return this.tick.linesBefore + (this.isBeforeLine ? this.#lineInTick : this.tick.lines);
  }

  /** Counts the starts of lines and the ends of ticks together, so it differs wherever the memory may. */
  get time(): number {
    return this.#timeOf(this.position, this.#lineInTick) + Number(!this.isBeforeLine);
  }

  /** Differs whenever the place does, or what is known of the run. */
  get moment(): string {
    return `${this.position} ${this.time} ${this.#edits}`;
  }

  get display(): Display {
    return this.#cursor?.display ?? this.tick.display;
  }

  get cells(): Uint32Array {
    return this.#cells.words;
  }

  /** Differs, within one tick, whenever the screen does. */
  get screenVersion(): number {
    return this.#cursor?.screenVersion ?? 0;
  }

  /** A byte of the program's memory. */
  byteAt = (address: number): number => byteOf(this.wordAt(address), address);

  wordAt = (address: number): number => this.#memory.words[address >>> 2] ?? 0;

  /** Whether the latest move by lines, or else the tick on show, changed any of so many bytes. */
  hasChanged(address: number, size: number): boolean {
    // The first tick's patch leads from nothing, and so tells of no change.
    if (!this.#earlier) return this.position > 0 && changesAny(this.tick.memory, address, size);
    const differs = (byte: number) => (this.#earlier?.get(byte) ?? this.byteAt(byte)) !== this.byteAt(byte);
    if (size <= this.#earlier.size) return range(address, size).some(differs);
    return [...this.#earlier.keys()].some((byte) => byte >= address && byte < address + size && differs(byte));
  }

  /** A copy of the screen and the memory at the end of the last tick. */
  lastImage(): MachineImage {
    return this.visiting(() => {
      this.#moveTo(this.last);
      return { cells: this.#cells.words.slice(), memory: this.#memory.words.slice() };
    });
  }

  /** Adds ticks, and shows each of their lines to the observer. */
  append(ticks: Tick[], observer: RunObserver): void {
    if (ticks.length === 0) return;
    this.#edits++;
    this.visiting(() => {
      for (const tick of ticks) {
        this.ticks.append(tick);
        this.#moveTo(this.last);
        this.#replay(observer);
      }
    });
  }

  /** Goes to the end of a tick. */
  seek(wanted: number): void {
    this.#earlier = undefined;
    this.#moveTo(clamp(wanted, this.first, this.last));
    if (this.tick.wait.kind === 'exit') this.#enter()?.showMainEnd();
    this.ticks.forgetBefore(this.position - 1);
  }

  /** Goes to the start of a line, by its count; or as near as is kept. */
  seekLine(line: number): void {
    const number = this.ticks.find(({ linesBefore, lines }) => linesBefore + lines >= Math.max(1, line));
    this.seekTime(Math.max(1, line) + number);
  }

  seekTime(time: number): void {
    this.#earlier = new Map();
    const number = this.ticks.find(({ lines }, each) => this.#timeOf(each, lines) + 1 >= time);
    if (number !== this.position || !this.isBeforeLine) this.#moveTo(Math.min(number, this.last));
    const cursor = this.#enter();
    while (this.time > time && cursor?.back());
    while (this.time < time && cursor?.forward());
    if (!this.isBeforeLine) this.seek(this.position);
  }

  /** Moves line by line until `isThere`, and says whether it got there. It goes no further than the end of `lastTick`. */
  moveUntil(direction: 1 | -1, isThere: () => boolean, lastTick = this.last): boolean {
    const earlier = new Map<number, number>();
    const note: WriteListener = (address, size) => {
      if (earlier.size > MAX_NOTED) return;
      for (let byte = address; byte < address + size; byte++)
        if (!earlier.has(byte)) earlier.set(byte, this.byteAt(byte));
    };
    if (!this.isBeforeLine) this.#moveTo(this.position);
    let hasArrived = false;
    while (!hasArrived && (direction > 0 ? this.#nextLine(note, lastTick) : this.#previousLine(note)))
      hasArrived = isThere();
    if (!this.isBeforeLine) this.seek(this.position);
    this.#earlier = earlier;
    return hasArrived;
  }

  /** The time at which the line stood that last wrote to any of these bytes, if that line is kept. */
  timeOfLastWrite(address: number, size: number): number | undefined {
    for (let number = this.position; number >= this.ticks.firstWithLines; number--) {
      const { log, lines } = this.ticks.at(number);
      const cursor = number === this.position ? this.#cursor : undefined;
      const line = cursor
        ? cursor.lineOfLastWrite(address, size)
        : log && lineOfLastWrite(log, log.entries.length / 2, lines, address, size);
      if (line !== undefined) return this.#timeOf(number, line);
    }
    return undefined;
  }

  /** Keeps the rest of this tick. It gives the time at which the next would begin. */
  dropFuture(): number {
    this.#edits++;
    this.ticks.dropAfter(this.position);
    return this.#timeOf(this.position, this.tick.lines) + 2;
  }

  /** Does something elsewhere in the run, and comes back. */
  visiting<T>(act: () => T): T {
    const { position } = this;
    const earlier = this.#earlier;
    const time = this.isBeforeLine ? this.time : undefined;
    const result = act();
    if (time === undefined) this.seek(position);
    else this.seekTime(time);
    this.#earlier = earlier;
    return result;
  }

  get #lineInTick(): number {
    return this.#cursor?.line ?? this.tick.lines;
  }

  #timeOf(number: number, line: number): number {
    return this.ticks.at(number).linesBefore + number + line;
  }

  #enter(): LineCursor | undefined {
    const { tick } = this;
    this.#cursor ??= tick.log && new LineCursor(tick, tick.log, this.#memory, this.#cells);
    return this.#cursor;
  }

  #nextLine(note: WriteListener, lastTick: number): boolean {
    while (!(this.isBeforeLine && this.#cursor?.forward(note))) {
      if (this.position >= lastTick) return false;
      this.#moveTo(this.position + 1);
      this.#enter()?.toStart();
    }
    return true;
  }

  #previousLine(note: WriteListener): boolean {
    if (this.#enter()?.back(note)) return true;
    // A key's echo is a tick with no line in it.
    let number = this.position;
    while (number > this.ticks.firstWithLines && !this.ticks.at(number).log?.isCut) {
      if (this.ticks.at(--number).lines === 0) continue;
      this.#moveTo(number);
      return !!this.#enter()?.back(note);
    }
    return false;
  }

  #replay(observer: RunObserver): void {
    if (!this.tick.log || this.tick.log.isCut) observer.skip();
    this.#enter()?.replay(observer, this.#timeOf(this.position, 0));
    observer.reach(this.time, true);
  }

  #moveTo(target: number): void {
    this.#cursor?.toEnd();
    this.#cursor = undefined;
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
}

// Traces the arrays and the numbers that are in sight, from a run's writes.
import { lastNameIn } from '../names.js';
import { ownerOf, type Scan, type SeenArray, type SeenNumber } from '../scan.js';
import type { SourceUsage } from '../usage.js';
import { keepsSlots } from './containers.js';
import { slotsWithItems } from './given-items.js';
import { ArrayTrace, NumberTrace, type Placement } from './trace.js';

const MAX_ARRAYS = 32;
/** Past this, the rest of a line counts as one change. */
const MAX_CHANGES_IN_A_LINE = 1000;

type Change = { trace: NumberTrace; value: number } | { array: WatchedArray; slots: Set<number> };

interface WatchedArray extends Placement {
  seen: SeenArray;
  trace: ArrayTrace;
  /** As the trace has it. */
  traced: Placement;
  /** The slots that the line under way has written. */
  written: Set<number>;
}

export function placementOf({ variable }: SeenArray): Placement | undefined {
  const length = variable.length();
  if (variable.role || (variable.resizing ? !keepsSlots(variable.resizing.ends()) : length < 2)) return undefined;
  const { address, size } = variable.at(0);
  return { address, length, slotSize: size };
}

/** Whether it is reached through a pointer. */
const isHeld = ({ holder, variable }: SeenArray) => holder.address !== variable.at(0).address;

export class ArrayTracer {
  /** By the keys of a scan. */
  readonly arrays = new Map<string, ArrayTrace>();
  readonly numbers = new Map<string, NumberTrace>();
  /** Whether the line under way has given a holder another array. */
  needsScan = false;
  #arrays: WatchedArray[] = [];
  #numbers = new Map<number, { seen: SeenNumber; trace: NumberTrace }>();
  #holders = new Set<number>();
  /** By the address of its length. */
  #resizable = new Map<number, WatchedArray>();
  #resized = new Set<WatchedArray>();
  #written = new Set<{ seen: SeenNumber; trace: NumberTrace } | WatchedArray>();
  /** What the line under way has done so far, in order. */
  #changes: Change[] = [];

  constructor(private usage: SourceUsage) {}

  write(address: number, size: number): void {
    const number = this.#numbers.get(address);
    // A line may step a pointer more than once, as a loop on one line does. Its value is still the old one here.
    if (number && this.#written.has(number) && this.#changes.length < MAX_CHANGES_IN_A_LINE) this.#takeChanges();
    if (number) this.#written.add(number);
    this.needsScan ||= this.#holders.has(address);
    const resized = this.#resizable.get(address);
    if (resized) this.#resized.add(resized);
    for (const array of this.#arrays) {
      const offset = address - array.address;
      if (offset < 0 || offset >= array.length * array.slotSize || array.written.size > 2) continue;
      array.written.add(Math.floor(offset / array.slotSize)).add(Math.floor((offset + size - 1) / array.slotSize));
      this.#written.add(array);
    }
  }

  /** The line at `place` is done. */
  endLine(time: number, place: number): void {
    if (this.#resized.size > 0) this.#noteLengths(time, place);
    if (this.#written.size === 0) return;
    this.#takeChanges();
    for (const change of this.#changes) {
      if ('value' in change) change.trace.note(time, change.value, place);
      else this.#noteSlots(change.array, change.slots, time, place);
    }
    this.#changes.length = 0;
  }

  /** Watches what a scan has found, in place of what it did. It says whether there was anything new. */
  watch({ arrays, numbers }: Scan, time: number, place: number): boolean {
    const [oldArrays, oldNumbers] = [this.#arrays, this.#numbers];
    this.#arrays = arrays.slice(0, MAX_ARRAYS).flatMap((seen) => this.#watchArray(seen, oldArrays, time) ?? []);
    for (const { trace } of oldArrays) if (!this.#arrays.some((each) => each.trace === trace)) trace.place(time);
    this.#holders = new Set(this.#arrays.filter(({ seen }) => isHeld(seen)).map(({ seen }) => seen.holder.address));
    this.#resizable = new Map(
      this.#arrays.flatMap((array) =>
        array.seen.variable.resizing ? [[array.seen.variable.resizing.address, array]] : [],
      ),
    );

    // A function that is only passed a structure has none of its pointers, but one may keep its own for a global array.
    const deepest = Math.max(1, ...this.#arrays.map(({ seen }) => seen.depth));
    const names = this.#arrays.map(({ trace }) => lastNameIn(trace.path));
    const isIndex = ({ variable }: SeenNumber) => {
      const { isStepped, indexes } = this.usage.of(variable.path);
      return isStepped && !ownerOf(variable.path) && names.some((name) => indexes.has(name));
    };
    const wanted = numbers.filter((seen) => (seen.depth <= deepest || isIndex(seen)) && this.#mayMatter(seen));
    this.#numbers = new Map(
      wanted.map((seen) => [seen.variable.address, { seen, trace: this.#traceOf(seen, time, place) }]),
    );
    this.needsScan = false;
    return (
      this.#arrays.some((array) => !oldArrays.includes(array)) ||
      wanted.some(({ variable }) => !oldNumbers.has(variable.address))
    );
  }

  /** How many calls deep the innermost of what it watches lies. */
  get depth(): number {
    return Math.max(0, ...[...this.#arrays, ...this.#numbers.values()].map(({ seen }) => seen.depth));
  }

  /** Forgets where the arrays are, so that the next scan meets them afresh. */
  unwatch(): void {
    this.#arrays = [];
    this.#resizable.clear();
    this.needsScan = true;
  }

  forgetFrom(time: number): void {
    for (const { values } of this.numbers.values()) values.dropFrom(time);
    for (const { placements, writes } of this.arrays.values())
      for (const series of [placements, writes]) series.dropFrom(time);
    this.needsScan = true;
  }

  #takeChanges(): void {
    for (const watched of this.#written) {
      if ('written' in watched) {
        this.#changes.push({ array: watched, slots: watched.written });
        watched.written = new Set();
      } else this.#changes.push({ trace: watched.trace, value: watched.seen.variable.value() });
    }
    this.#written.clear();
  }

  #noteSlots({ trace, seen }: WatchedArray, slots: Set<number>, time: number, place: number): void {
    const isInitialiser = slots.size > 2 && trace.writes.end === 0;
    trace.note(time, slots, place);
    if (isInitialiser) trace.noteGiven(time, slotsWithItems(seen.variable));
  }

  #noteLengths(time: number, place: number): void {
    for (const array of this.#resized) {
      const placement = placementOf(array.seen);
      const isAppended = placement?.length === array.length + 1;
      this.needsScan ||= !isAppended;
      if (!isAppended) continue;
      array.trace.append(time, array.length, place);
      Object.assign(array, placement);
    }
    this.#resized.clear();
  }

  /** A loop's counter changes a thousand times in a tick, and is no pointer. */
  #mayMatter({ variable }: SeenNumber): boolean {
    const { isCursor, isWrapped, named } = this.usage.of(variable.path);
    return !isCursor || variable.kind === 'pointer' || isWrapped || !!named || !!ownerOf(variable.path);
  }

  #traceOf({ key, variable }: SeenNumber, time: number, place: number): NumberTrace {
    const trace =
      this.numbers.get(key) ?? new NumberTrace(variable.path, variable.kind === 'pointer' ? variable.step : undefined);
    this.numbers.set(key, trace);
    trace.path = variable.path;
    trace.note(time, variable.value(), place);
    return trace;
  }

  #watchArray(seen: SeenArray, old: WatchedArray[], time: number): WatchedArray | undefined {
    const placement = placementOf(seen);
    if (!placement) return undefined;
    const trace = this.arrays.get(seen.key) ?? new ArrayTrace(seen.variable.path);
    this.arrays.set(seen.key, trace);
    trace.path = seen.variable.path;
    const isSame = ({ address, length }: Placement) => address === placement.address && length === placement.length;
    const known = old.find((each) => each.trace === trace && isSame(each) && each.traced === trace.placements.latest);
    if (known) return Object.assign(known, { seen });
    const traced = { ...placement };
    // Other memory holds what was left there, until it is written.
    const isInitialised = !!seen.variable.resizing || (seen.depth === 0 && !isHeld(seen));
    // An object's array is lost from sight once, as its constructor returns.
    if (isInitialised && trace.placements.end <= 2) trace.noteGiven(time, slotsWithItems(seen.variable));
    trace.place(time, traced);
    return { ...placement, seen, trace, traced, written: new Set() };
  }
}

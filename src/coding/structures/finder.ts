// Finds a program's queues, stacks and lists. It is shown the run line by line, and can then be asked about any moment.
import type { RunObserver, Snapshot } from '../../runtimes/snapshot.js';
import { type ArrayChoice, ArrayFinder } from './arrays/array-finder.js';
import type { Found, FoundArray } from './found.js';
import { readLists } from './lists/reading.js';
import { ListTracer } from './lists/tracer.js';
import { type Scan, scan } from './scan.js';
import { TableFinder } from './tables/table-finder.js';
import { SourceUsage } from './usage.js';

/** The variables are listed again after a line's first few runs, and after more of them while that finds something new. */
const SCANS_A_LINE = { fruitless: 2, most: 40 };

export class StructureFinder implements RunObserver {
  /** Whether the run has ended with an index or a write outside an array. */
  hasOverrun = false;
  #usage: SourceUsage;
  #arrays: ArrayFinder;
  #lists: ListTracer;
  #tables: TableFinder;
  #scans = new Map<number, { fruitless: number; all: number }>();
  /** The line that is under way, its depth, and the depth of the innermost variable that is watched. */
  #place = 0;
  #depth = 0;
  #deepest = 0;

  /** `files` are as SourceUsage takes them. The snapshot tells of wherever the run stands. */
  constructor(
    private snapshot: Snapshot,
    files: string[],
  ) {
    this.#usage = new SourceUsage(...files);
    this.#arrays = new ArrayFinder(this.#usage);
    this.#lists = new ListTracer(snapshot, this.#usage, () => this.scan());
    this.#tables = new TableFinder(this.#usage);
  }

  scan(): Scan {
    return scan(this.snapshot, this.#usage);
  }

  /** What there is at the moment of a scan. */
  find(seen: Scan, time: number): Found[] {
    const { hasOverrun } = this;
    const tables = this.#tables.find(seen);
    const arrays = seen.arrays.filter((array) => !tables.some((table) => table.arrays.includes(array)));
    const found = [
      ...this.#arrays.find({ ...seen, arrays }, { time, hasOverrun }),
      ...tables.map(({ list }) => list),
      ...readLists(this.#lists, seen, this.snapshot, time),
    ];
    // A list that is only ever added to tells the least.
    const isPlain = (each: Found) => Number(each.kind === 'array' && each.container === 'array');
    return found.sort((one, other) => isPlain(one) - isPlain(other));
  }

  readChoice(choice: ArrayChoice, seen: Scan, time: number): FoundArray | undefined {
    return this.#arrays.readChoice(choice, seen, { time, hasOverrun: this.hasOverrun });
  }

  write = (address: number, size: number): void => {
    this.#arrays.tracer.write(address, size);
    this.#lists.write(address);
  };

  reach = (time: number, isWait: boolean): void => {
    const { tracer } = this.#arrays;
    const { depth, place: next } = this.snapshot;
    const place = this.#place;
    tracer.endLine(time, place);
    // Once `main` has ended there is nothing more to see.
    if (depth > 0) {
      this.#scanIfDue(time, place, tracer.needsScan || depth < this.#deepest || (isWait && this.#tables.isLooking));
      this.#lists.endLine(time, place, isWait, depth < this.#depth);
    }
    this.#place = next;
    this.#depth = depth;
  };

  skip(): void {
    this.#arrays.tracer.unwatch();
    this.#lists.forgetFrom(Infinity);
  }

  /** The run will go another way from this time on. */
  forgetFrom(time: number): void {
    this.hasOverrun = false;
    this.#arrays.forgetFrom(time);
    this.#lists.forgetFrom(time);
    this.#place = this.snapshot.place;
  }

  #scanIfDue(time: number, place: number, isNeeded: boolean): void {
    const scans = this.#scans.get(place) ?? { fruitless: 0, all: 0 };
    if (!isNeeded && (scans.fruitless >= SCANS_A_LINE.fruitless || scans.all >= SCANS_A_LINE.most)) return;
    const seen = this.scan();
    const { tracer } = this.#arrays;
    this.#arrays.containers.watch(seen);
    this.#tables.watch(seen);
    const isFruitful = [tracer.watch(seen, time, place), this.#lists.watch(seen)].includes(true);
    this.#scans.set(place, { fruitless: isFruitful ? 0 : scans.fruitless + 1, all: scans.all + 1 });
    this.#deepest = Math.max(tracer.depth, this.#lists.depth);
  }
}

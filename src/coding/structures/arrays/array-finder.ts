// The rings, the stacks and the other arrays that are worth drawing at one moment.
import type { Convention } from '../../../core/structures/convention.js';
import { groupBy } from '../../../core/structures/group-by.js';
import type { Variable } from '../../../runtimes/snapshot.js';
import type { FoundArray } from '../found.js';
import { lastNameIn } from '../names.js';
import type { Scan, SeenArray } from '../scan.js';
import type { SourceUsage } from '../usage.js';
import type { Given } from './candidates.js';
import { Containers } from './containers.js';
import { ArrayInference } from './inference.js';
import { type ArrayReading, type Moment, readArray } from './reading.js';
import { NumberTrace, UNBOUNDED } from './trace.js';
import { ArrayTracer, placementOf } from './tracer.js';

/** What the user has chosen: variables, as they are at this moment, and perhaps more. */
export interface ArrayChoice {
  name: string;
  /** Each gives the variable in a slot. Several stand side by side. */
  columns: { length: number; at(slot: number): Variable }[];
  pointers: Variable[];
  convention?: Convention;
  capacity?: number;
}

type When = Pick<Moment, 'time' | 'hasOverrun'>;

/** Two arrays of numbers with the same pointers hold the x and the y of one queue of cells. */
function paired(all: FoundArray[]): FoundArray[] {
  const keyOf = (found: FoundArray) => {
    const isColumn = !found.container && found.variablesAt(0)[0]?.kind === 'integer';
    return isColumn ? JSON.stringify([found.length, found.front?.name, found.rear?.name, !!found.inUse]) : found.name;
  };
  return [...groupBy(all, keyOf).values()].flatMap((group) => {
    const [x, y] = group;
    const lead = (x?.inUse?.size ?? 0) - (y?.inUse?.size ?? 0);
    if (!x || !y || group.length > 2 || Math.abs(lead) > 1) return group;
    return {
      // A cell joins once both its halves have been written.
      ...(lead > 0 ? y : x),
      name: `${x.name} ${y.name}`,
      variablesAt: (slot: number) => [...x.variablesAt(slot), ...y.variablesAt(slot)],
    };
  });
}

export class ArrayFinder {
  readonly tracer: ArrayTracer;
  readonly containers: Containers;
  /** By the array's key, and by what the user has said of it. */
  #inferences = new Map<string, { inference: ArrayInference; revision: number }>();

  constructor(private usage: SourceUsage) {
    this.tracer = new ArrayTracer(usage);
    this.containers = new Containers(usage);
  }

  find(scan: Scan, when: When): FoundArray[] {
    const found = scan.arrays.flatMap((seen): FoundArray | [] => {
      const { path, at, length } = seen.variable;
      const reading = this.containers.isContainer(seen) || length() < 1 ? undefined : this.#read(seen, scan, when);
      // A list that grows by itself needs a front before its pointers say more than its length does.
      const plain =
        !reading || (reading.grows && !(reading.front && reading.inUse)) ? this.containers.read(seen, scan) : undefined;
      return plain ?? (reading ? { ...reading, name: path, variablesAt: (slot) => [at(slot + reading.base)] } : []);
    });
    return paired(found);
  }

  /** Undefined if the first column is no array that the run has been seen to use. */
  readChoice(
    { name, columns, pointers, convention, capacity }: ArrayChoice,
    scan: Scan,
    when: When,
  ): FoundArray | undefined {
    const start = columns[0]?.at(0).address ?? 0;
    const seen = scan.arrays.find((each) => {
      const { address = Infinity, slotSize = 0 } = placementOf(each) ?? {};
      return start >= address && start < address + slotSize;
    });
    const traces = pointers.map((pointer) => this.#traceOf(pointer, scan));
    const reading = seen && this.#read(seen, scan, when, { pointers: traces, convention, capacity });
    if (!reading) return undefined;
    const length = Math.min(reading.length, ...columns.map((column) => column.length - reading.base));
    return { ...reading, name, length, variablesAt: (slot) => columns.map((column) => column.at(slot + reading.base)) };
  }

  forgetFrom(time: number): void {
    this.tracer.forgetFrom(time);
    this.#inferences.clear();
  }

  /** A number that has not been traced is known only as it is now. */
  #traceOf(pointer: Variable, { numbers }: Scan): NumberTrace {
    const key = numbers.find(({ variable }) => variable.address === pointer.address)?.key;
    const known = this.tracer.numbers.get(key ?? '');
    if (known) return known;
    const trace = new NumberTrace(pointer.path, pointer.kind === 'pointer' ? pointer.step : undefined);
    if ('value' in pointer) trace.note(0, Number(pointer.value()));
    return trace;
  }

  #read(seen: SeenArray, scan: Scan, when: When, given?: Given): ArrayReading | undefined {
    const { tracer, usage } = this;
    const [trace, placement] = [tracer.arrays.get(seen.key), placementOf(seen)];
    if (!trace || !placement) return undefined;
    // Each is called what it is called at this moment.
    const numbers = scan.numbers.flatMap(({ key, variable }) => {
      const number = tracer.numbers.get(key);
      return number ? Object.assign(number, { path: variable.path }) : [];
    });
    trace.path = seen.variable.path;

    const key = JSON.stringify([
      seen.key,
      given?.pointers?.map(({ path }) => path),
      given?.convention,
      given?.capacity,
    ]);
    const known = this.#inferences.get(key);
    const inference = known?.revision === trace.revision ? known.inference : new ArrayInference(trace, usage);
    this.#inferences.set(key, { inference, revision: trace.revision });
    inference.update(
      numbers,
      given,
      scan.arrays.map(({ variable }) => lastNameIn(variable.path)),
    );
    const { length } = trace.placements.at(when.time) ?? placement;
    const traced = seen.variable.resizing ? { ...placement, length } : placement;
    const reading = readArray(inference, { ...when, placement: traced, usage }, given);
    if (!reading || reading.length <= placement.length - reading.base) return reading;
    // It has fewer slots for now than it comes to have.
    const grows = length === UNBOUNDED && !reading.wraps;
    return { ...reading, length: placement.length - reading.base, grows };
  }
}

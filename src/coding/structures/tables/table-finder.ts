// Finds a linked list that lies in an array, as exam boards have it. Its sign is that two variables begin two chains
// of indexes, the list and the free list, which between them take in every slot just once. Failing that, the text
// must walk along it, from a variable that is named as its start.
import { compareCosts } from '../costs.js';
import type { FoundList } from '../found.js';
import { lastNameIn } from '../names.js';
import type { Scan, SeenArray } from '../scan.js';
import type { SourceUsage } from '../usage.js';
import { type Column, columnsIn, indexIn, linksIn, slotsFrom } from './columns.js';
import { readTable, type Table, type TablePointer } from './reading.js';

const FREE = /free|empty|heap|avail|spare|unused/i;
const START = /start|head|first|front|top/i;
/** So many slots may be read in a whole run. */
const BUDGET = 500_000;
const MAX_POINTERS = 24;

/** Two variables that have been seen to share out a column's slots. */
interface Pair {
  column: string;
  base: number;
  /** By the keys of a scan. */
  start: string;
  free: string;
  isNamed: [start: boolean, free: boolean];
  /** The different states that it has explained, and whether both chains had slots in any. */
  states: Set<string>;
  wasShared: boolean;
}

const pointersIn = ({ numbers, texts }: Scan): TablePointer[] =>
  [...numbers, ...texts].flatMap((seen) => {
    const value = indexIn(seen.variable);
    return value === undefined ? [] : { ...seen, value };
  });

/** Those that last as long as the array does. */
function pointersNear({ arrays }: Column, pointers: TablePointer[]): TablePointer[] {
  const depth = Math.max(1, ...arrays.map((array) => array.depth));
  return pointers.filter((pointer) => pointer.depth <= depth).slice(0, MAX_POINTERS);
}

const nameOf = ({ variable }: TablePointer) => lastNameIn(variable.path);
const isStart = (name: string) => START.test(name) && !FREE.test(name);

const costsOf = ({ isNamed, states, base }: Pair) => [-Number(isNamed[0]) - Number(isNamed[1]), base, -states.size];

export class TableFinder {
  #pairs = new Map<string, Pair>();
  #budget = BUDGET;

  constructor(private usage: SourceUsage) {}

  /** Whether there is any use in a scan. */
  get isLooking(): boolean {
    return this.usage.followsIndexes && this.#budget > 0;
  }

  watch(scan: Scan): void {
    if (!this.isLooking) return;
    const pointers = pointersIn(scan).filter(({ variable }) => !this.usage.of(variable.path).isCounter);
    for (const column of columnsIn(scan)) {
      const near = pointersNear(column, pointers);
      const links = linksIn(column);
      this.#budget -= links.length;
      if (!links.includes(undefined)) for (const base of [0, 1]) this.#notePairs(column, links, base, near);
    }
  }

  /** Each list, with the arrays that it lies in. */
  find(scan: Scan): { list: FoundList; arrays: SeenArray[] }[] {
    if (!this.usage.followsIndexes) return [];
    const columns = columnsIn(scan);
    const pointers = pointersIn(scan);
    const tables = [
      ...this.#sharedOut(columns, pointers),
      ...columns.flatMap((column) => this.#walked(column, pointers)),
    ];
    const taken = new Set<SeenArray>();
    return tables.flatMap((table) => {
      const { column, start, free } = table;
      if (column.arrays.some((array) => taken.has(array))) return [];
      for (const array of column.arrays) taken.add(array);
      const others = pointers.filter((each) => each !== start && each !== free && this.#mayPoint(each, column));
      return { list: readTable(table, others), arrays: column.arrays };
    });
  }

  /** The likeliest first. */
  #sharedOut(columns: Column[], pointers: TablePointer[]): Table[] {
    const believed = [...this.#pairs.values()].filter(
      ({ isNamed, wasShared, states }) => isNamed.every(Boolean) || (wasShared && states.size > 1),
    );
    return believed
      .sort((one, other) => compareCosts(costsOf(one), costsOf(other)))
      .flatMap((pair) => {
        const column = columns.find(({ key }) => key === pair.column);
        const [start, free] = [pair.start, pair.free].map((key) => pointers.find((each) => each.key === key));
        return column && start && free ? { column, base: pair.base, start, free, isSharedOut: true } : [];
      });
  }

  #walked(column: Column, pointers: TablePointer[]): Table[] {
    const arrayName = lastNameIn(column.arrays.at(-1)?.variable.path ?? '');
    // A private field is read through a method such as `GetPointer()`.
    const bare = (name = '') => name.toLowerCase().replace(/^(get)?_*/, '');
    const isWalked = this.usage.walks.some(
      ({ array, part }) => bare(part) === bare(column.part) && (part || array === arrayName),
    );
    const near = pointersNear(column, pointers);
    const start = near.find((pointer) => isStart(nameOf(pointer)));
    const links = isWalked && start ? linksIn(column) : [undefined];
    if (!start || links.includes(undefined)) return [];
    // If no link lies outside the array, it is 0 that ends the list.
    const base = Number(links.every((link = NaN) => link >= 0 && link < links.length));
    const free = near.find((pointer) => FREE.test(nameOf(pointer)));
    return slotsFrom(start.value, links, base).isEndless ? [] : [{ column, base, start, free, isSharedOut: false }];
  }

  #mayPoint({ variable }: TablePointer, { arrays }: Column): boolean {
    const { indexes, isCounter } = this.usage.of(variable.path);
    return !isCounter && arrays.some((array) => indexes.has(lastNameIn(array.variable.path)));
  }

  #notePairs(column: Column, links: (number | undefined)[], base: number, pointers: TablePointer[]): void {
    const chains = pointers
      .map((pointer) => ({ ...pointer, ...slotsFrom(pointer.value, links, base), name: nameOf(pointer) }))
      .filter(({ isEndless }) => !isEndless);
    for (const start of chains) {
      for (const free of chains) {
        // Two chains that meet have the same last slot.
        const sharesAll = start.slots.length + free.slots.length === links.length - base;
        if (!sharesAll || start.slots.at(-1) === free.slots.at(-1)) continue;
        const keyOf = (...keys: string[]) => [column.key, base, ...keys].join();
        const isNamed: Pair['isNamed'] = [isStart(start.name), FREE.test(free.name)];
        // Without a name to go by, the free list is the longer one when they are first seen.
        const isFree = isNamed[1] || (!FREE.test(start.name) && free.slots.length >= start.slots.length);
        const known = this.#pairs.get(keyOf(start.key, free.key));
        if (!known && (!isFree || this.#pairs.has(keyOf(free.key, start.key)))) continue;

        const fresh = { column: column.key, base, start: start.key, free: free.key, isNamed, wasShared: false };
        const pair = known ?? { ...fresh, states: new Set<string>() };
        pair.states.add([start.value, free.value, start.slots.length].join());
        pair.wasShared ||= start.slots.length > 0 && free.slots.length > 0;
        this.#pairs.set(keyOf(start.key, free.key), pair);
      }
    }
  }
}

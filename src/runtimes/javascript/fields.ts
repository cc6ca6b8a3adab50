// Runs in the worker: the numbers and arrays that a pupil's object holds, however it hides them.
import { type Datum, type LabReply, MAX_ITEMS, MAX_NESTING } from '../protocol.js';
import { datumOf, isList } from './data.js';
import type { Readers } from './instrument.js';

/** A top level that runs its own tests may make any number of closures. */
const MAX_CLOSURES = 50;

type Entry = [name: string, value: unknown];

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Getters are left alone: they are the pupil's code, and nobody has called them. */
const propertiesOf = (object: object): Entry[] =>
  Reflect.ownKeys(object).map((key) => [String(key), Reflect.getOwnPropertyDescriptor(object, key)?.value]);

function entriesOf(readers: Readers, owner?: object): Entry[] {
  return Object.entries(readers).flatMap(([name, read]): Entry[] => {
    try {
      return [[name, read(owner)]];
    } catch {
      // Its declaration has not been reached.
      return [];
    }
  });
}

/** An array; or a Map or an object with whole numbers for keys, which serves as one. */
function slotsOf(value: unknown): unknown[] | undefined {
  if (!isObject(value)) return undefined;
  if (isList(value)) return Array.from({ length: Math.min(value.length, MAX_ITEMS) }, (_, slot) => value[slot]);
  const slots: unknown[] = [];
  for (const [key, item] of value instanceof Map ? value : propertiesOf(value)) {
    if (/^\d+$/.test(String(key)) && Number(key) < MAX_ITEMS) slots[Number(key)] = item;
  }
  return slots.length > 0 ? Array.from(slots) : undefined;
}

export class ScriptFields {
  #privateFields: Readers[] = [];
  #closures = new Map<object, Readers[]>();
  #topLevel: Readers[] = [];
  #recording?: Readers[];
  /** Whatever has been passed to a method. */
  #items = new Set<unknown>();

  addPrivateFields(readers: Readers): void {
    this.#privateFields.push(readers);
  }

  addClosure(readers: () => Readers): void {
    if (this.#recording && this.#recording.length < MAX_CLOSURES) this.#recording.push(readers());
  }

  addItems(items: unknown[]): void {
    for (const item of items) this.#items.add(item);
  }

  /** The closures that are made meanwhile belong to the whole program. */
  loading<T>(load: () => T): T {
    return this.#recordIn(this.#topLevel, load);
  }

  /** The closures that are made meanwhile belong to the new object. */
  making(make: () => object): object {
    const closures: Readers[] = [];
    const object = this.#recordIn(closures, make);
    this.#closures.set(object, closures);
    return object;
  }

  read(object: object): LabReply['fields'] {
    return this.#all(object).map(([name, value]) => [
      name,
      slotsOf(value)?.map((slot) => this.#datumIn(slot)) ?? Number(value),
    ]);
  }

  blank(object: object, name: string): void {
    const slots = new Map(this.#all(object)).get(name);
    if (slots instanceof Map) for (const key of slots.keys()) slots.set(key, null);
    else for (const key of slotsOf(slots)?.keys() ?? []) Reflect.set(Object(slots), key, null);
  }

  #recordIn<T>(closures: Readers[], act: () => T): T {
    this.#recording = closures;
    try {
      return act();
    } finally {
      this.#recording = undefined;
    }
  }

  /** An array outside the object counts only while it holds an item. */
  #all(object: object): Entry[] {
    const variablesIn = (closures: Readers[] = []) => closures.flatMap((readers) => entriesOf(readers));
    const outer = [...variablesIn(this.#topLevel), ...this.#membersOf(Object(object.constructor))];
    const inWeakMaps = outer.flatMap(([name, map]): Entry[] =>
      map instanceof WeakMap ? [[name, map.get(object)]] : [],
    );
    const holdsItem = ([, value]: Entry) => slotsOf(value)?.some((slot) => this.#items.has(slot));
    const own = [...this.#membersOf(object), ...variablesIn(this.#closures.get(object)), ...inWeakMaps];
    const itself: Entry[] = isList(object) || object instanceof Map ? [['this', object]] : [];
    const seen = new Set<unknown>([object]);
    return [...itself, ...this.#within([...own, ...outer.filter(holdsItem)], seen)];
  }

  #membersOf(object: object): Entry[] {
    return [...propertiesOf(object), ...this.#privateFields.flatMap((readers) => entriesOf(readers, object))];
  }

  /** The numbers and arrays among these, and those of any inner object that has an array. */
  #within(entries: Entry[], seen: Set<unknown>, depth = 0): Entry[] {
    return entries.flatMap(([name, value]): Entry[] => {
      if (Number.isFinite(value)) return [[name, value]];
      if (!isObject(value) || seen.has(value)) return [];
      seen.add(value);
      if (slotsOf(value)) return [[name, value]];
      const inner = depth < MAX_NESTING ? this.#within(this.#membersOf(value), seen, depth + 1) : [];
      return inner.some(([, each]) => isObject(each)) ? inner.map(([key, each]) => [`${name}.${key}`, each]) : [];
    });
  }

  /** A slot may keep its item in a small object. */
  #datumIn(slot: unknown): Datum {
    const wrapped = isObject(slot) ? this.#membersOf(slot).map(([, value]) => value) : [];
    return datumOf(wrapped.find((value) => this.#items.has(value)) ?? slot, 1);
  }
}

// A program's calls and variables as a user looks at them, in any language. `V` is a runtime's own form of a value.
import { range } from '../core/structures/bounds.js';
import type { Display } from './console/display.js';
import type { Snapshot, Variable } from './snapshot.js';
import type { SourceLocation } from './source/place.js';

const LISTED_CALLS = { outer: 4, inner: 12 };
export const PARTS_IN_A_SUMMARY = 6;

/** A variable, or a part of one. */
export interface NamedValue {
  /** How a program would write it, such as `k.x[3]`. */
  path: string;
  /** The last step of that. */
  name: string;
  address: number;
}

/** The items of an array or a container, or the fields of a record. */
export interface ValueParts<V = NamedValue> {
  isList: boolean;
  length: number;
  at(place: number): V;
}

export interface VariableScope<V = NamedValue> {
  /** The function; absent for the globals. */
  name?: string;
  /** Its heading, such as `main()`. */
  title?: string;
  /** How many calls deep it is, and the line that it has reached. */
  depth: number;
  place?: SourceLocation;
  values: V[];
}

export interface VariableTree<V = NamedValue> {
  /** The globals, and then the locals of each call that is under way, the outermost first. */
  readonly scopes: VariableScope<V>[];
  partsOf(value: V): ValueParts<V> | undefined;
}

/** A run's memory, at the place in its history that is on show. */
export interface RecordedMemory {
  byteAt: (address: number) => number;
  wordAt: (address: number) => number;
  readonly isBeforeLine: boolean;
  readonly isReturn: boolean;
  readonly display: Display;
  timeOfLastWrite(address: number, size: number): number | undefined;
}

/** What `read()` gives. */
export type Plain = number | string | boolean | null | Plain[] | { [field: string]: Plain } | undefined;

export interface ProgramState<V = NamedValue> extends VariableTree<V> {
  readonly files: readonly string[];
  /** The lines that have code, as packed places, in order. */
  readonly places: readonly number[];
  /** The same program as the finder sees it. */
  readonly snapshot: Snapshot;
  /** `isItem`: it is a slot of an array, or lies in one. */
  variableOf(value: V, isItem?: boolean): Variable;
  /** Whether the program has a variable of this name, at any time. */
  declares(name: string): boolean;
  /** One line, as the language would write it. */
  summaryOf(value: V): string;
  plainOf(value: V): Plain;
  /** Whether it is short enough to be one cell in a row. */
  isScalar(value: V): boolean;
  isDangling(value: V): boolean;
  /** The memory that holds it, and what it refers to. A list's items may lie elsewhere. */
  spansOf(value: V): { address: number; size: number }[];
}

export const allOf = <V>({ length, at }: ValueParts<V>): V[] => range(0, length).map(at);

/** Which of so many calls are shown, counted from 0. Of very many, it is those at both ends. */
export function listedLevels(depth: number): number[] {
  const outer = Math.min(depth, LISTED_CALLS.outer);
  const inner = Math.min(depth - outer, LISTED_CALLS.inner);
  return [...range(0, outer), ...range(depth - inner, inner)];
}

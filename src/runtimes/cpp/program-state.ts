// C's and C++'s variables, as the panel and `read()` give them.
import { range } from '../../core/structures/bounds.js';
import { textOf } from '../../i18n/phrase.js';
import {
  allOf,
  PARTS_IN_A_SUMMARY,
  type Plain,
  type ProgramState,
  type RecordedMemory,
  type ValueParts,
} from '../program-state.js';
import type { Variable } from '../snapshot.js';
import { decode } from '../source/code-pages.js';
import { CppSnapshot } from './snapshot.js';
import type { Value } from './value.js';
import { Variables } from './variables.js';
import type { DebugInfo } from './wasm/debug-info.js';

/** A linked list may be a circle. */
const MAX_POINTERS_FOLLOWED = 2;
const MAX_TEXT_LENGTH = 100;

function scalarText({ type }: Value, number: number): string {
  if (type.kind !== 'scalar') return '';
  if (type.scalar === 'bool') return String(number !== 0);
  if (type.scalar === 'char' && number >= 32 && number < 127) return `'${String.fromCharCode(number)}'`;
  return type.names?.get(number) ?? textOf(type.scalar === 'float' ? Number(number.toPrecision(7)) : number);
}

const pointerText = (address: number) => (address === 0 ? 'NULL' : `0x${address.toString(16)}`);

export class CppProgramState extends Variables implements ProgramState<Value> {
  readonly files: string[];
  readonly places: number[];
  readonly snapshot: CppSnapshot;

  constructor(
    private debug: DebugInfo,
    private memory: RecordedMemory,
  ) {
    super(debug, memory.byteAt, () => memory.isBeforeLine && !memory.isReturn);
    this.files = debug.files;
    this.places = debug.places;
    const isUnset = ({ address, size }: Variable) => memory.timeOfLastWrite(address, size) === undefined;
    this.snapshot = new CppSnapshot(this, this.#decode, isUnset);
  }

  variableOf(value: Value, isItem?: boolean): Variable {
    return this.snapshot.of(value, isItem);
  }

  declares(wanted: string): boolean {
    const { globals, functions } = this.debug;
    const all = [...globals, ...functions.flatMap(({ locals }) => locals)];
    return all.some(({ name }) => name.replace(/^.*::/, '') === wanted);
  }

  summaryOf(holder: Value, depth = 0): string {
    const value = this.followed(holder);
    const number = this.numberOf(value);
    if (number !== undefined) return scalarText(value, number);
    const parts = this.partsOf(holder);
    const bytes = this.bytesOf(value) ?? (parts && this.#textIn(parts));
    if (bytes) return JSON.stringify(this.#decode(bytes));
    if (!parts) return value.type.kind === 'pointer' ? pointerText(this.targetOf(value)) : `${value.type.name} …`;
    if (depth === 2 || (depth > 0 && holder.type.kind === 'pointer')) return '…';
    const first = range(0, Math.min(parts.length, PARTS_IN_A_SUMMARY)).map((place) =>
      this.summaryOf(parts.at(place), depth + 1),
    );
    return `{${[...first, ...(parts.length > first.length ? ['…'] : [])].join(', ')}}`;
  }

  /** A pointer that leads nowhere, or too deep, is its address. */
  plainOf(holder: Value, followed = 0): Plain {
    const isPointer = holder.type.kind === 'pointer';
    if (isPointer && followed === MAX_POINTERS_FOLLOWED) return this.targetOf(holder);
    const inner = (part: Value) => this.plainOf(part, followed + Number(isPointer));
    const parts = this.partsOf(holder);
    if (parts?.isList) return allOf(parts).map(inner);
    if (parts) return Object.fromEntries(allOf(parts).map((field) => [field.name, inner(field)]));

    const value = this.followed(holder);
    const bytes = this.bytesOf(value);
    if (bytes) return this.#decode(bytes);
    return value.type.kind === 'pointer' ? this.targetOf(value) : this.numberOf(value);
  }

  isScalar({ type }: Value): boolean {
    return type.kind === 'scalar';
  }

  isDangling(value: Value): boolean {
    return value.type.kind === 'pointer' && this.isFreed(this.targetOf(value));
  }

  spansOf(value: Value): { address: number; size: number }[] {
    return [value, this.followed(value)].map(({ address, type: { size } }) => ({ address, size }));
  }

  #decode = (bytes: Uint8Array): string => decode(bytes, this.memory.display.codePage);

  /** An array of `char` is a text if it begins with one that ends within it. */
  #textIn(parts: ValueParts<Value>): Uint8Array | undefined {
    const { type } = parts.at(0);
    if (!parts.isList || type.kind !== 'scalar' || type.scalar !== 'char') return undefined;
    const places = range(0, Math.min(parts.length, MAX_TEXT_LENGTH));
    const bytes = Uint8Array.from(places, (place) => this.numberOf(parts.at(place)) ?? 0);
    const text = bytes.subarray(0, Math.max(0, bytes.indexOf(0)));
    return text.length > 0 && text.every((byte) => byte >= 32) ? text : undefined;
  }
}

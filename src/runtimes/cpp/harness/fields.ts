// Runs in the worker: the fields of a pupil's object, private ones too.
import { Crash } from '../../console/crash.js';
import { find, isValue } from '../../paths.js';
import { allOf } from '../../program-state.js';
import { type Datum, type LabReply, MAX_ITEMS, MAX_NESTING } from '../../protocol.js';
import type { Memory } from '../machine/memory.js';
import type { Value } from '../value.js';
import { Variables } from '../variables.js';
import type { DebugInfo } from '../wasm/debug-info.js';
import { BLOCK_MARGIN } from '../wasm/layout.js';

/** Where harness.cpp keeps the object that was last called. */
const OBJECT = 'lab_queue';
/** With its padding. */
const FLAG_BYTES = 4;

/** `unique_ptr<string[]>` points at an array of no length. It is read as a plain pointer is. */
function asPlainPointer(field: Value): Value {
  const { type } = field;
  const isOpenArray = type.kind === 'pointer' && type.item.kind === 'array' && type.item.size === 0;
  return isOpenArray && 'item' in type.item ? { ...field, type: { ...type, item: type.item.item } } : field;
}

export class CppFields {
  readonly variables: Variables;
  /** Whatever has been passed to a method. */
  #items = new Set<unknown>();

  constructor(
    private memory: Memory,
    debug: DebugInfo,
  ) {
    this.variables = new Variables(debug, (address) =>
      address >= 0 && address < memory.view.byteLength ? memory.view.getUint8(address) : 0,
    );
  }

  addItems(items: unknown[]): void {
    for (const item of items) this.#items.add(item);
  }

  read(): LabReply['fields'] {
    return this.#all.flatMap((field): LabReply['fields'] => {
      const shown = this.#slotsOf(field)?.map((slot) => this.#datumIn(slot)) ?? this.variables.numberOf(field);
      return shown === undefined ? [] : [[field.name, shown]];
    });
  }

  /** A string that is all zeros is an empty one. */
  blank(name: string): void {
    const field = this.#all.find((each) => each.name === name);
    const contents = (field && this.#slotsOf(field))?.map((slot) => this.#contentOf(slot)) ?? [];
    for (const { address, type } of contents) this.memory.bytes(address, type.size).fill(0);
  }

  /** Clang cannot check an index into what `new` has made, but a write past its end leaves a mark. @throws a Crash. */
  demandNoOverrun(): void {
    for (const field of this.#all.filter(({ type }) => type.kind === 'pointer')) {
      const { type, address } = this.variables.followed(field);
      const isMarked = type.kind === 'array' && this.memory.bytes(address + type.size, BLOCK_MARGIN).some(Boolean);
      if (isMarked) throw new Crash({ kind: 'index', index: type.length, length: type.length });
    }
  }

  /** A global array counts only while it holds an item. */
  get #all(): Value[] {
    const object = find(this.variables, OBJECT);
    if (!object || !isValue(object) || !this.variables.partsOf(object)) return [];
    const holdsItem = (global: Value) => this.#slotsOf(global)?.some((slot) => this.#items.has(this.#datumOf(slot)));
    const globals = this.variables.calls.scopes[0]?.values.filter(({ name }) => !name.startsWith('lab_')) ?? [];
    return [...this.#within(object), ...globals.filter(holdsItem)];
  }

  /** The fields of an object, with those of any inner object that has an array. */
  #within(object: Value, depth = 0): Value[] {
    return this.#membersOf(object).flatMap((field) => {
      const inner = depth < MAX_NESTING ? this.#within(field, depth + 1) : [];
      const hasArray = inner.some((each) => this.#slotsOf(each));
      return hasArray ? inner.map((each) => ({ ...each, name: `${field.name}.${each.name}` })) : field;
    });
  }

  #membersOf(object: Value): Value[] {
    const parts = this.variables.partsOf(object);
    return parts && !parts.isList ? allOf(parts).map(asPlainPointer) : [];
  }

  /** A deque and a list have no slots, as in Python. */
  #slotsOf(field: Value): Value[] | undefined {
    const { kind } = this.variables.followed(field).type;
    const parts = kind === 'array' || kind === 'vector' ? this.variables.partsOf(field) : undefined;
    return parts && allOf({ ...parts, length: Math.min(parts.length, MAX_ITEMS) });
  }

  /** A slot may keep its item behind a pointer, in an `optional` or in a small struct. */
  #contentOf(slot: Value): Value {
    const inside = [this.variables.followed(slot), ...this.#membersOf(slot), ...this.#readingsOfOptional(slot)];
    return inside.find((each) => this.#items.has(this.#datumOf(each))) ?? slot;
  }

  /** An `optional` has its value first, and then a flag. The debug information does not tell the value's type. */
  #readingsOfOptional(slot: Value): Value[] {
    const { name, size } = slot.type;
    const valueSize = size - FLAG_BYTES;
    if (name !== 'optional' || !this.memory.view.getUint8(slot.address + Math.max(0, valueSize))) return [];
    return [
      { ...slot, type: { kind: 'string', name, size: valueSize } },
      { ...slot, type: { kind: 'scalar', scalar: 'signed', name, size: valueSize } },
    ];
  }

  #datumIn(slot: Value): Datum {
    return this.#datumOf(this.#contentOf(slot));
  }

  #datumOf(value: Value): Datum {
    const bytes = this.variables.bytesOf(value);
    return bytes ? new TextDecoder().decode(bytes) || null : (this.variables.numberOf(value) ?? { repr: '…' });
  }
}

// Reads a program's variables out of a picture of its memory.
import { range } from '../../core/structures/bounds.js';
import type { ValueParts, VariableScope, VariableTree } from '../program-state.js';
import { CallStack } from './call-stack.js';
import type { Value } from './value.js';
import type { DebugInfo } from './wasm/debug-info.js';
import { LAYOUT } from './wasm/layout.js';
import type { Type } from './wasm/types.js';

/** A container that seems longer has not been set up yet, or has been overwritten. */
const MAX_ITEMS = 2 ** 22;
const MAX_NODES = 10_000;
const MAX_STRING_LENGTH = 200;

const scratch = new DataView(new ArrayBuffer(16));

export class Variables implements VariableTree<Value> {
  readonly calls: CallStack;

  /** `isBeforeLine` is as a CallStack takes it. */
  constructor(
    debug: DebugInfo,
    private byteAt: (address: number) => number,
    isBeforeLine = () => false,
  ) {
    this.calls = new CallStack(debug, (address) => this.#word(address), isBeforeLine);
  }

  get scopes(): VariableScope<Value>[] {
    return this.calls.scopes;
  }

  /** Undefined for what is not a number. */
  numberOf({ type, address }: Value): number | undefined {
    if (type.kind !== 'scalar' || type.size > 8) return undefined;
    const isSigned = type.scalar === 'signed' || type.scalar === 'char';
    const filler = isSigned && this.byteAt(address + type.size - 1) > 127 ? 255 : 0;
    for (let place = 0; place < 8; place++)
      scratch.setUint8(place, place < type.size ? this.byteAt(address + place) : filler);
    if (type.scalar === 'float') return type.size === 4 ? scratch.getFloat32(0, true) : scratch.getFloat64(0, true);
    return scratch.getUint32(0, true) + 2 ** 32 * (isSigned ? scratch.getInt32(4, true) : scratch.getUint32(4, true));
  }

  /** The bytes of a `string`, or of what a `char*` points at. */
  bytesOf({ type, address }: Value): Uint8Array | undefined {
    const bytesAt = (start: number, length: number) =>
      Uint8Array.from(range(start, Math.min(length, MAX_STRING_LENGTH)), (each) => this.byteAt(each));
    if (type.kind === 'string') {
      // A short string is kept inside its object, whose last byte is then its length.
      const last = this.byteAt(address + type.size - 1);
      return last < 128
        ? bytesAt(address, Math.min(last, type.size))
        : bytesAt(this.#word(address), this.#word(address + 4));
    }
    const isText = type.kind === 'pointer' && type.item.kind === 'scalar' && type.item.scalar === 'char';
    const bytes = isText && this.#word(address) ? bytesAt(this.#word(address), MAX_STRING_LENGTH) : undefined;
    return bytes?.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes;
  }

  /** What a pointer or a reference leads to: an array, if it is the start of a longer block from the heap. */
  followed(value: Value): Value {
    const { type } = value;
    if (type.kind !== 'pointer' && type.kind !== 'reference') return value;
    const address = this.#word(value.address);
    const { item } = type;
    if (address < LAYOUT.program || this.isFreed(address) || item.size === 0) return value;

    const size = this.#blockSizeAt(address) ?? this.#countedSizeAt(address, item.size) ?? 0;
    const length = size / item.size;
    // A pointer to a base class leads to a block that is larger than that class.
    const isArray = type.kind === 'pointer' && length > 1 && Number.isInteger(length);
    if (isArray) return { ...value, address, type: { kind: 'array', name: '', size, item, length } };
    return this.bytesOf(value) ? value : { ...value, address, type: item };
  }

  partsOf(holder: Value): ValueParts<Value> | undefined {
    const { type, address, path } = this.followed(holder);
    if (type.kind === 'record') {
      const fields = type.fields.map(({ name, type, offset }) => ({
        path: `${path}.${name}`,
        name,
        type,
        address: address + offset,
      }));
      return { isList: false, length: fields.length, at: (place) => fields[place] ?? holder };
    }
    const items = this.#itemsOf(type, address);
    if (!items || !('item' in type)) return undefined;
    const isSane = Number.isInteger(items.length) && items.length >= 0 && items.length <= MAX_ITEMS;
    const at = (place: number) => ({
      path: `${path}[${place}]`,
      name: `[${place}]`,
      type: type.item,
      address: items.addressOf(place),
    });
    return { isList: true, length: isSane ? items.length : 0, at };
  }

  /** Where a pointer points. */
  targetOf({ address }: Pick<Value, 'address'>): number {
    return this.#word(address);
  }

  /** Whether a block from the heap began here, and has been given back. */
  isFreed(address: number): boolean {
    return address >= LAYOUT.program && this.#word(address - 8) === address;
  }

  /** Where a block from the heap was made, as heap.c notes it. */
  originOf(address: number): { calls: number; place: number } | undefined {
    const isBlock = this.#blockSizeAt(address) !== undefined;
    return isBlock ? { calls: this.#word(address - 16), place: this.#word(address - 12) } : undefined;
  }

  /** heap.c keeps a block's size just before it, after a proof that it is one. */
  #blockSizeAt(address: number): number | undefined {
    return this.#word(address - 8) === ~address >>> 0 ? this.#word(address - 4) : undefined;
  }

  /** Before items that have a destructor, `new[]` keeps their count. */
  #countedSizeAt(address: number, itemSize: number): number | undefined {
    const size = this.#word(address - 4) * itemSize;
    return [4, 8].some((room) => this.#blockSizeAt(address - room) === size + room) ? size : undefined;
  }

  /** The containers are laid out as libc++ has them. */
  #itemsOf(type: Type, address: number): { length: number; addressOf(place: number): number } | undefined {
    const word = (place: number) => this.#word(address + 4 * place);
    if (type.kind === 'array') return { length: type.length, addressOf: (place) => address + place * type.item.size };
    if (type.kind === 'vector') {
      return { length: (word(1) - word(0)) / type.item.size, addressOf: (place) => word(0) + place * type.item.size };
    }
    if (type.kind === 'deque') {
      const { size } = type.item;
      const perBlock = size < 256 ? Math.floor(4096 / size) : 16;
      const blockOf = (index: number) => this.#word(word(1) + 4 * Math.floor(index / perBlock));
      return {
        length: word(5),
        addressOf: (place) => blockOf(word(4) + place) + ((word(4) + place) % perBlock) * size,
      };
    }
    if (type.kind !== 'list') return undefined;
    const nodes: number[] = [];
    const length = word(2) <= MAX_NODES ? word(2) : 0;
    for (let node = word(1); nodes.length < length; node = this.#word(node + 4)) nodes.push(node);
    return { length, addressOf: (place) => (nodes[place] ?? 0) + 8 };
  }

  #word(address: number): number {
    const { byteAt } = this;
    return (
      (byteAt(address) | (byteAt(address + 1) << 8) | (byteAt(address + 2) << 16) | (byteAt(address + 3) << 24)) >>> 0
    );
  }
}

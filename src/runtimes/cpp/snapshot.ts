// C's and C++'s variables, in the form that knows no language.
import { range } from '../../core/structures/bounds.js';
import { allOf } from '../program-state.js';
import type { ProgramNode, Scope, Snapshot, Variable, VariableOf } from '../snapshot.js';
import type { Value } from './value.js';
import type { Variables } from './variables.js';
import { LAYOUT } from './wasm/layout.js';
import type { Type } from './wasm/types.js';

/** A longer array of `char` is not read to its end as a word. */
const MAX_WORD = 200;
const ROLES: Partial<Record<string, VariableOf<'array'>['role']>> = {
  queue: 'queue',
  deque: 'queue',
  stack: 'stack',
  list: 'list',
};

const isChar = (type: Type) => type.kind === 'scalar' && type.scalar === 'char';

/** Two files' descriptions of one struct are two objects. A struct with no name has its fields'. */
function keyOf(type: Type): string {
  return type.kind === 'record' ? `${type.name}{${type.fields.map(({ name }) => name).join()}}` : type.name;
}

function linksOf(type: Type): string[] {
  if (type.kind !== 'record') return [];
  const isLink = (field: Type) => field.kind === 'pointer' && keyOf(field.item) === keyOf(type);
  return type.fields.flatMap((field) => (isLink(field.type) ? field.name : []));
}

export class CppSnapshot implements Snapshot {
  #described = new WeakMap<Type, { type: string; links: string[] }>();

  constructor(
    private variables: Variables,
    private decode: (bytes: Uint8Array) => string,
    readonly isUnset: Snapshot['isUnset'],
  ) {}

  get place(): number {
    return this.variables.calls.packedPlace;
  }

  get depth(): number {
    return this.variables.calls.depth;
  }

  /** A struct that is passed by value is a copy of the structure, and not another. */
  scopes(): Scope[] {
    return this.variables.calls.scopes.map(({ depth, values }) => ({
      depth,
      variables: values.flatMap((value) => (value.isParameter && value.type.kind === 'record' ? [] : this.of(value))),
    }));
  }

  /** `isItem`: it is a slot or lies in one, so an array of `char` is a word, and no array of letters. */
  of(value: Value, isItem = false): Variable {
    const { variables } = this;
    const { path, name, address, type } = value;
    const base = { path, name, address, size: type.size };
    const text = (read: () => string): Variable => ({ ...base, kind: 'text', value: read });
    const number = () => variables.numberOf(value) ?? 0;

    switch (type.kind) {
      case 'scalar':
        if (type.scalar === 'char') return text(() => this.#letter(number()));
        if (type.scalar === 'float') return text(() => String(Number(number().toPrecision(7))));
        if (type.scalar === 'bool') return text(() => String(number() !== 0));
        if (type.names) return text(() => type.names?.get(number()) ?? String(number()));
        return { ...base, kind: 'integer', value: number };
      case 'record':
        if (this.#isNode(type)) return this.#link(value, type, () => address);
        return { ...base, kind: 'record', fields: () => this.#partsOf(value).map((field) => this.of(field, isItem)) };
      case 'reference':
      case 'pointer':
        if (isItem && isChar(type.item)) return text(() => this.#word(value));
        if (this.#isNode(type.item)) return this.#link(value, type.item, () => variables.targetOf(value));
        return this.#pointer(value, type.item, isItem);
      case 'string':
        return text(() => this.#word(value));
      case 'opaque':
        return text(() => '…');
      default:
        return isItem && isChar(type.item) ? text(() => this.#word(value)) : this.#array(value);
    }
  }

  #array(value: Value): Variable {
    const { path, name, address, type } = value;
    const parts = () => this.variables.partsOf(value);
    const at = (slot: number) => this.of(parts()?.at(slot) ?? value, true);
    return {
      path,
      name,
      address,
      size: type.size,
      kind: 'array',
      role: ROLES[type.name],
      length: () => parts()?.length ?? 0,
      at,
    };
  }

  #pointer(pointer: Value, item: Type, isItem: boolean): Variable {
    const { variables } = this;
    const { path, name, address, type } = pointer;
    const value = () => variables.targetOf(pointer);
    const target = () => {
      const followed = variables.followed(pointer);
      return followed === pointer ? undefined : this.of(followed, isItem);
    };
    return { path, name, address, size: type.size, kind: 'pointer', step: item.size, value, target };
  }

  #isNode(type: Type): boolean {
    return this.#describe(type).links.length > 0;
  }

  #link({ path, name, address, type }: Value, node: Type, target: () => number): Variable {
    return {
      path,
      name,
      address,
      size: type.size,
      kind: 'link',
      ...this.#describe(node),
      node: () => this.#node(target(), node),
    };
  }

  #node(address: number, type: Type): ProgramNode | undefined {
    if (address < LAYOUT.program || type.kind !== 'record') return undefined;
    const { variables } = this;
    const addressOf = (link: string) => address + (type.fields.find(({ name }) => name === link)?.offset ?? 0);
    const payload = () => {
      const fields = this.#partsOf({ path: '', name: '', type, address });
      return fields
        .filter(({ name }) => !this.#describe(type).links.includes(name))
        .map((field) => this.of(field, true));
    };
    return {
      address,
      addressOf,
      payload,
      isFreed: () => variables.isFreed(address),
      follow: (link) => this.#node(variables.targetOf({ address: addressOf(link) }), type),
      origin: () => variables.originOf(address),
    };
  }

  #describe(type: Type): { type: string; links: string[] } {
    const known = this.#described.get(type) ?? { type: keyOf(type), links: linksOf(type) };
    this.#described.set(type, known);
    return known;
  }

  #partsOf(value: Value): Value[] {
    const parts = this.variables.partsOf(value);
    return parts ? allOf(parts) : [];
  }

  /** A control code has no letter, and 0 is what an unused slot holds. */
  #letter(code: number): string {
    if (code === 0) return '';
    return code >= 32 && code < 127 ? String.fromCharCode(code) : String(code);
  }

  #word(value: Value): string {
    const { variables } = this;
    const parts = value.type.kind === 'array' ? variables.partsOf(value) : undefined;
    const codes =
      parts && range(0, Math.min(parts.length, MAX_WORD)).map((place) => variables.numberOf(parts.at(place)) ?? 0);
    const bytes = Uint8Array.from([...(codes ?? variables.bytesOf(value) ?? []), 0]);
    return this.decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

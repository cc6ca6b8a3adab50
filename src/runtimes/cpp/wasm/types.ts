// A program's types, as far as it takes to read its variables.
import type { DwarfEntry } from './dwarf-entries.js';

type Scalar = 'signed' | 'unsigned' | 'float' | 'bool' | 'char' | 'byte';
type Container = 'vector' | 'deque' | 'list';

/** Types may refer to each other in a circle, which a structured clone keeps. */
export type Type = { name: string; size: number } & (
  | { kind: 'scalar'; scalar: Scalar; names?: Map<number, string> }
  | { kind: 'array'; item: Type; length: number; isVariable?: boolean }
  | { kind: 'record'; fields: Field[] }
  | { kind: 'pointer' | 'reference' | Container; item: Type }
  | { kind: 'string' | 'opaque' }
);

export interface Field {
  name: string;
  offset: number;
  type: Type;
}

const SCALARS: Record<number, Scalar> = { 2: 'bool', 4: 'float', 5: 'signed', 6: 'char', 7: 'unsigned', 8: 'byte' };
const CONTAINERS: Container[] = ['vector', 'deque', 'list'];
/** These hold just one thing worth seeing, at their start. */
const WRAPPERS: Record<string, string> = { array: '__elems_', queue: 'c', stack: 'c', priority_queue: 'c' };
const SMART_POINTERS = ['unique_ptr', 'shared_ptr'];
const POINTER_BYTES = 4;
const STRING_BYTES = 12;

const opaque = (name = '', size = 0): Type => ({ kind: 'opaque', name, size });
const isInStd = (entry?: DwarfEntry): boolean => !!entry && (entry.name === 'std' || isInStd(entry.parent));

export class Types {
  #known = new Map<DwarfEntry, Type>();
  /** A file that only declares a class learns its fields from one that defines it. */
  #definitions = new Map<string | undefined, DwarfEntry>();

  constructor(
    private entries: Map<number, DwarfEntry>,
    private nameOf: (entry: DwarfEntry) => string,
  ) {
    for (const entry of entries.values()) {
      if (entry.tag === 'record' && !entry.isDeclaration) this.#definitions.set(entry.name, entry);
    }
  }

  /** The type of a variable, a field or an array's items. */
  of(owner?: DwarfEntry): Type {
    const named = this.entries.get(owner?.type ?? -1);
    if (!named) return opaque('void');
    const entry = (named.isDeclaration && this.#definitions.get(named.name)) || named;
    if (entry.tag === 'alias') return this.of(entry);
    const known = this.#known.get(entry);
    if (known) return known;
    // Entered before it is filled in, since a node points at its own type.
    const type = opaque(this.nameOf(entry), entry.size);
    this.#known.set(entry, type);
    return Object.assign(type, this.#describe(entry));
  }

  #describe(entry: DwarfEntry): Partial<Type> {
    const { tag, encoding = 0 } = entry;
    if (tag === 'base') return { kind: 'scalar', scalar: SCALARS[encoding] ?? 'unsigned' };
    if (tag === 'pointer' || tag === 'reference') return { kind: tag, size: POINTER_BYTES, item: this.of(entry) };
    if (tag === 'enum') return this.#enumeration(entry);
    if (tag === 'array') return this.#array(entry);
    if (tag !== 'record') return {};
    return isInStd(entry) ? this.#standard(entry) : { kind: 'record', fields: this.#fieldsOf(entry) };
  }

  #enumeration({ children }: DwarfEntry): Partial<Type> {
    return {
      kind: 'scalar',
      scalar: 'signed',
      names: new Map(children.map((each) => [each.value ?? 0, this.nameOf(each)])),
    };
  }

  #array(entry: DwarfEntry): Type {
    const wrap = (item: Type, { count: length = 0, hasVariableCount }: DwarfEntry): Type => ({
      kind: 'array',
      name: '',
      size: item.size * length,
      item,
      length,
      isVariable: hasVariableCount,
    });
    return entry.children.reduceRight(wrap, this.of(entry));
  }

  #fieldsOf(record: DwarfEntry): Field[] {
    return record.children.flatMap((child) => {
      const { tag, name, offset = 0, isDeclaration, bitSize } = child;
      const isField = tag === 'member' && !isDeclaration && !name?.startsWith('_vptr');
      if ((!isField && tag !== 'parent') || typeof offset !== 'number') return [];
      const type = bitSize ? opaque() : this.of(child);
      if (name) return { name: this.nameOf(child), offset, type };
      // What is inherited, or is in a nameless union, counts as the record's own.
      const inner = this.entries.get(child.type ?? -1);
      const fields = inner && !isInStd(inner) ? this.#fieldsOf(this.#definitions.get(inner.name ?? '') ?? inner) : [];
      return fields.map((field) => ({ ...field, offset: offset + field.offset }));
    });
  }

  #standard(entry: DwarfEntry): Partial<Type> {
    const { name = '', children } = entry;
    const [template = ''] = name.split('<');
    const item = () => this.of(children.find(({ tag }) => tag === 'typeParameter'));
    const container = CONTAINERS.find((each) => each === template);
    const wrapped = children.find((child) => child.tag === 'member' && child.name === WRAPPERS[template]);

    if (name.startsWith('basic_string<char,')) return { kind: 'string', name: 'string', size: STRING_BYTES };
    if (container && !name.startsWith('vector<bool')) return { kind: container, name: template, item: item() };
    if (SMART_POINTERS.includes(template)) return { kind: 'pointer', item: item() };
    if (template === 'pair') return { kind: 'record', name: template, fields: this.#fieldsOf(entry) };
    return wrapped ? { ...this.of(wrapped), name: template, size: entry.size } : { name: template };
  }
}

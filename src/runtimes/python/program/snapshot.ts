// Python's variables, in the form that knows no language.
import type { VariableScope } from '../../program-state.js';
import type { ProgramNode, Scope, Snapshot, Variable } from '../../snapshot.js';
import { isData } from './calls.js';
import { hasFields, isSequence, type PythonHeap, type Slot } from './heap.js';
import { OBJECT, ROOT, SEQUENCE } from './layout.js';
import { NodeTypes } from './links.js';

export class PythonSnapshot implements Snapshot {
  readonly collectsGarbage = true;
  readonly nullText = 'None';
  #types: NodeTypes;

  constructor(
    private heap: PythonHeap,
    private slotsInSight: () => VariableScope<Slot>[],
    code: string,
  ) {
    this.#types = new NodeTypes(heap, code);
  }

  get place(): number {
    return this.heap.wordAt(ROOT.place);
  }

  get depth(): number {
    return this.heap.wordAt(ROOT.depth);
  }

  /** Classes come last, so that a list that is shared with their instances is found beside an instance's pointers. */
  scopes(): Scope[] {
    const isClass = ({ address }: Slot) => Number(this.heap.kindOf(this.heap.wordAt(address)) === 'class');
    return this.slotsInSight().map(({ depth, values }) => ({
      depth,
      variables: values.sort((one, other) => isClass(one) - isClass(other)).map((slot) => this.of(slot)),
    }));
  }

  /** A variable exists only once it has a value. */
  isUnset(): boolean {
    return false;
  }

  /** Its kind is that of the value that it has now. */
  of(slot: Slot): Variable {
    const { heap } = this;
    const { path, name, address } = slot;
    const base = { path, name, address, size: 4 };
    const word = () => heap.wordAt(address);
    const kind = heap.kindOf(word());
    const type = this.#types.typeIn(slot);

    if (type) {
      const links = this.#types.linksOf(type);
      return { ...base, kind: 'link', type, links, node: () => this.#node(word(), links) };
    }
    if (kind === 'integer') return { ...base, kind, value: () => heap.integerOf(word()) };
    if (hasFields(kind))
      return { ...base, kind: 'record', identity: word(), fields: () => this.#fieldsOf(word(), path) };
    if (isSequence(kind) && kind !== 'set') return this.#array(slot, word());
    return { ...base, kind: 'text', value: () => heap.textOf(word()) || (heap.kindOf(word()) === 'string' ? '' : '…') };
  }

  #fieldsOf(record: number, path: string): Variable[] {
    const { heap } = this;
    const fields = hasFields(heap.kindOf(record)) ? heap.fieldsOf(record, path) : [];
    return fields.filter((field) => isData(heap, field)).map((field) => this.of(field));
  }

  #array({ path, name, address }: Slot, record: number): Variable {
    const { heap } = this;
    const items = () => heap.itemsOf(record, path);
    const ends = () => heap.wordAt(record + SEQUENCE.ends);
    return {
      path,
      name,
      address,
      size: 4,
      kind: 'array',
      identity: record,
      role: heap.kindOf(record) === 'deque' ? 'queue' : undefined,
      resizing: { address: record + SEQUENCE.length, ends, isShown: () => items().length === heap.lengthOf(record) },
      length: () => items().length,
      at: (slot) => this.of(items().at(slot)),
    };
  }

  #node(address: number, links: string[]): ProgramNode | undefined {
    const { heap } = this;
    if (heap.kindOf(address) !== 'object') return undefined;
    const serial = heap.wordAt(address + OBJECT.serial);
    const isFreed = () => heap.kindOf(address) !== 'object' || heap.wordAt(address + OBJECT.serial) !== serial;
    const fields = () => (isFreed() ? [] : heap.fieldsOf(address));
    const addressOf = (link: string) => fields().find(({ name }) => name === link)?.address ?? 0;
    return {
      address,
      isFreed,
      addressOf,
      follow: (link) => this.#node(heap.wordAt(addressOf(link)), links),
      payload: () => fields().flatMap((field) => (links.includes(field.name) ? [] : this.of(field))),
      origin: () => ({ calls: heap.wordAt(address + OBJECT.calls), place: heap.wordAt(address + OBJECT.place) }),
    };
  }
}

// Python's variables, as the panel and `read()` give them.
import { range } from '../../../core/structures/bounds.js';
import {
  allOf,
  PARTS_IN_A_SUMMARY,
  type Plain,
  type ProgramState,
  type RecordedMemory,
  type ValueParts,
  type VariableScope,
} from '../../program-state.js';
import type { Variable } from '../../snapshot.js';
import { isData, scopesIn } from './calls.js';
import { hasFields, isSequence, type Kind, PythonHeap, type Slot } from './heap.js';
import { CONSTANT, SEQUENCE } from './layout.js';
import { PythonSnapshot } from './snapshot.js';

/** A linked list may be a circle, and a list may hold itself. */
const MAX_DEPTH = { summary: 2, plain: 5 };
const BRACKETS: Partial<Record<Kind, string>> = { list: '[]', deque: '[]', tuple: '()', set: '{}', dict: '{}' };
const SPECIAL_FLOATS: Partial<Record<string, number>> = { inf: Infinity, '-inf': -Infinity };

/** As `repr` writes a string. */
function quoted(text: string): string {
  const inside = JSON.stringify(text)
    .slice(1, -1)
    .replace(
      /\\(u00|.)/g,
      (escape, rest: string) => ({ '"': '"', u00: '\\x', b: '\\x08', f: '\\x0c' })[rest] ?? escape,
    );
  return text.includes("'") && !text.includes('"') ? `"${inside}"` : `'${inside.replaceAll("'", "\\'")}'`;
}

export class PythonProgramState implements ProgramState<Slot> {
  readonly snapshot: PythonSnapshot;
  #heap: PythonHeap;
  #names: Set<string>;

  /** `code` is the program's, without its comments and literals. */
  constructor(
    readonly files: string[],
    readonly places: number[],
    memory: RecordedMemory,
    code: string,
  ) {
    this.#heap = new PythonHeap(memory);
    this.#names = new Set(code.match(/[\p{L}\d_]+/gu));
    this.snapshot = new PythonSnapshot(this.#heap, () => this.scopes, code);
  }

  get scopes(): VariableScope<Slot>[] {
    return scopesIn(this.#heap, this.files);
  }

  partsOf({ address, path }: Slot): ValueParts<Slot> | undefined {
    const heap = this.#heap;
    const word = heap.wordAt(address);
    const kind = heap.kindOf(word);
    if (isSequence(kind)) return this.#isTooLong(word) ? undefined : heap.itemsOf(word, path);
    if (kind === 'dict') return this.#entriesOf(word, path);
    if (!hasFields(kind)) return undefined;
    const fields = heap.fieldsOf(word, path).filter((field) => kind !== 'module' || isData(heap, field));
    return { isList: false, length: fields.length, at: (place) => fields[place] as Slot };
  }

  variableOf(slot: Slot): Variable {
    return this.snapshot.of(slot);
  }

  declares(name: string): boolean {
    return this.#names.has(name);
  }

  summaryOf(slot: Slot, depth = 0): string {
    const heap = this.#heap;
    const word = heap.wordAt(slot.address);
    const kind = heap.kindOf(word);
    if (kind === 'string') return quoted(heap.textOf(word));
    if (!BRACKETS[kind] && !hasFields(kind)) return heap.textOf(word);
    const type = heap.typeOf(word);
    if (kind === 'class' || kind === 'module') return `<${kind} ${type}>`;
    if (this.#isTooLong(word)) return `<${type}, len ${heap.lengthOf(word)}>`;

    const parts = this.partsOf(slot);
    const length = parts?.length ?? 0;
    const isFolded = depth === MAX_DEPTH.summary || (depth > 0 && kind === 'object');
    const first = range(0, isFolded ? 0 : Math.min(length, PARTS_IN_A_SUMMARY)).map((place) => {
      const part = (parts as ValueParts<Slot>).at(place);
      const label = { dict: `${part.name}: `, object: `${part.name}=` }[kind as string] ?? '';
      return label + this.summaryOf(part, depth + 1);
    });
    const inside = [...first, ...(length > first.length ? ['…'] : [])].join(', ');
    const [open = '', close = ''] = kind === 'set' && length === 0 ? '' : (BRACKETS[kind] ?? '');
    const literal = open + inside + (kind === 'tuple' && length === 1 ? ',' : '') + close;
    return type === kind && open && kind !== 'deque' ? literal : `${type}(${literal})`;
  }

  /** What lies too deep is its summary. */
  plainOf(slot: Slot, holders: number[] = []): Plain {
    const heap = this.#heap;
    const word = heap.wordAt(slot.address);
    const kind = heap.kindOf(word);
    if (kind === 'none') return null;
    if (kind === 'boolean') return word === CONSTANT.true;
    if (kind === 'string') return heap.textOf(word);
    if (kind === 'integer' || kind === 'number') return SPECIAL_FLOATS[heap.textOf(word)] ?? Number(heap.textOf(word));
    const parts = holders.length < MAX_DEPTH.plain && !holders.includes(word) ? this.partsOf(slot) : undefined;
    if (!parts) return this.summaryOf(slot);
    const inner = (part: Slot) => this.plainOf(part, [...holders, word]);
    if (parts.isList) return allOf(parts).map(inner);
    const keyOf = (part: Slot) => (kind === 'dict' ? (this.#stringAt(part.address - 4) ?? part.name) : part.name);
    return Object.fromEntries(allOf(parts).map((part) => [keyOf(part), inner(part)]));
  }

  isScalar(slot: Slot): boolean {
    return !this.partsOf(slot);
  }

  isDangling(): boolean {
    return false;
  }

  spansOf({ address }: Slot): { address: number; size: number }[] {
    const heap = this.#heap;
    const word = heap.wordAt(address);
    const kind = heap.kindOf(word);
    const own = { address, size: 4 };
    if (hasFields(kind)) return [own, ...heap.fieldsOf(word).map((field) => ({ address: field.address, size: 4 }))];
    if (!BRACKETS[kind]) return [own];
    const items = heap.itemsOf(word, '');
    return [
      own,
      { address: word + SEQUENCE.length, size: 4 },
      { address: items.at(0).address, size: 4 * items.length },
    ];
  }

  #stringAt(address: number): string | undefined {
    const word = this.#heap.wordAt(address);
    return this.#heap.kindOf(word) === 'string' ? this.#heap.textOf(word) : undefined;
  }

  #isTooLong(word: number): boolean {
    const heap = this.#heap;
    return isSequence(heap.kindOf(word)) && heap.lengthOf(word) > 0 && heap.itemsOf(word, '').length === 0;
  }

  /** Each value is named by its key. */
  #entriesOf(dict: number, path: string): ValueParts<Slot> {
    const { length, at } = this.#heap.itemsOf(dict, path);
    const entryAt = (place: number) => {
      const name = this.summaryOf(at(2 * place), 1);
      return { path: `${path}[${name}]`, name, address: at(2 * place + 1).address };
    };
    return { isList: false, length: length / 2, at: entryAt };
  }
}

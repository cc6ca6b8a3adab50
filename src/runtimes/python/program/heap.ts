// Reads Python's values out of the memory that layout.ts describes.
import { range } from '../../../core/structures/bounds.js';
import type { NamedValue, RecordedMemory, ValueParts } from '../../program-state.js';
import { CONSTANT, FIELD, FIRST_RECORD, OBJECT, RECORD, SEQUENCE, TEXT } from './layout.js';

/** A variable, a field or an item. Its address is that of the word that holds it, or refers to it. */
export interface Slot extends NamedValue {
  /** The class or the function that it belongs to. */
  owner?: string;
}

export type Kind = keyof typeof RECORD | 'integer' | 'boolean' | 'none' | 'unbound';

const RECORD_KINDS = new Map(Object.entries(RECORD).map(([name, number]) => [number, name as Kind]));
const CONSTANT_KINDS = new Map<number, Kind>([
  [CONSTANT.none, 'none'],
  [CONSTANT.false, 'boolean'],
  [CONSTANT.true, 'boolean'],
]);
/** The finder may still hold an address whose record has been freed, and whose words then lead anywhere. */
const MAX_FIELDS = 10_000;
const MAX_NAMES = 4096;

export const isSequence = (kind: Kind): boolean => ['list', 'tuple', 'deque', 'set'].includes(kind);
export const hasFields = (kind: Kind): boolean => kind === 'object' || kind === 'class' || kind === 'module';

export class PythonHeap {
  readonly wordAt: RecordedMemory['wordAt'];
  #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  /** By their words, since another future may put another name at an address. */
  #names = new Map<number, { words: number[]; text: string }>();

  constructor(private memory: RecordedMemory) {
    this.wordAt = memory.wordAt;
  }

  kindOf(word: number): Kind {
    if (word & 1) return 'integer';
    return (word < FIRST_RECORD ? CONSTANT_KINDS.get(word) : RECORD_KINDS.get(this.wordAt(word))) ?? 'unbound';
  }

  /** NaN for anything but a whole number. */
  integerOf(word: number): number {
    return word & 1 ? word >> 1 : NaN;
  }

  /** As `str` would give it, for a value with no parts. */
  textOf(word: number): string {
    const kind = this.kindOf(word);
    if (kind === 'integer') return String(this.integerOf(word));
    if (kind === 'boolean') return word === CONSTANT.true ? 'True' : 'False';
    if (kind === 'none') return 'None';
    return kind === 'unbound' || this.wordAt(word) > RECORD.definition ? '' : this.#decode(word);
  }

  /** The text whose address is in a word of a record. */
  nameAt(address: number): string {
    const record = this.wordAt(address);
    const known = this.#names.get(record);
    if (known?.words.every((word, place) => word === this.wordAt(record + 4 * place))) return known.text;
    const text = this.textOf(record);
    const count = (TEXT.bytes + 4 * Math.ceil(this.wordAt(record + TEXT.size) / 4)) / 4;
    if (this.#names.size > MAX_NAMES) this.#names.clear();
    if (text) this.#names.set(record, { text, words: range(0, count).map((place) => this.wordAt(record + 4 * place)) });
    return text;
  }

  typeOf(record: number): string {
    return this.nameAt(record + OBJECT.type);
  }

  /** As `len` would give it. */
  lengthOf(record: number): number {
    return this.wordAt(record + SEQUENCE.length);
  }

  /** Those that have been copied. A dict's are its keys and its values in turn. */
  itemsOf(record: number, path: string): ValueParts<Slot> {
    const start = this.wordAt(record + SEQUENCE.start);
    return {
      isList: true,
      length: this.wordAt(record + SEQUENCE.copied),
      at: (place) => ({ path: `${path}[${place}]`, name: `[${place}]`, address: start + 4 * place }),
    };
  }

  /** With no `path`, they are variables. */
  fieldsOf(record: number, path = ''): Slot[] {
    const owner = this.typeOf(record);
    const cells: number[] = [];
    const first = this.wordAt(record + OBJECT.fields);
    for (let cell = first; cell && cells.length < MAX_FIELDS; cell = this.wordAt(cell + FIELD.next)) cells.push(cell);
    return cells.flatMap((cell) => {
      const address = cell + FIELD.value;
      if (this.wordAt(address) === CONSTANT.unbound) return [];
      const name = asWritten(this.nameAt(cell + FIELD.name));
      return { path: path ? `${path}.${name}` : name, name, address, owner };
    });
  }

  #decode(record: number): string {
    const addresses = range(record + TEXT.bytes, this.wordAt(record + TEXT.size));
    return this.#decoder.decode(Uint8Array.from(addresses, this.memory.byteAt));
  }
}

/** Python keeps a class's `__front` as `_Queue__front`. */
const asWritten = (name: string) => name.replace(/^_[^_].*?(?=__)/, '');

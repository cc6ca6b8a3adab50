// The tree of DWARF 4's .debug_info, as far as Clang uses it.
import { Cursor } from './bytes.js';

const TAGS = {
  0x01: 'array',
  0x02: 'record',
  0x04: 'enum',
  0x05: 'parameter',
  0x0b: 'block',
  0x0d: 'member',
  0x0f: 'pointer',
  0x10: 'reference',
  0x13: 'record',
  0x16: 'alias',
  0x17: 'record',
  0x1c: 'parent',
  0x21: 'dimension',
  0x24: 'base',
  0x26: 'alias',
  0x28: 'enumerator',
  0x2e: 'function',
  0x2f: 'typeParameter',
  0x34: 'variable',
  0x35: 'alias',
  0x39: 'namespace',
  0x42: 'reference',
} as const;

const ATTRIBUTES = {
  0x02: 'location',
  0x03: 'name',
  0x0b: 'size',
  0x0d: 'bitSize',
  0x10: 'lineTable',
  0x11: 'start',
  0x12: 'length',
  0x1c: 'value',
  0x31: 'origin',
  0x37: 'count',
  0x38: 'offset',
  0x3a: 'file',
  0x3b: 'line',
  0x3c: 'isDeclaration',
  0x3e: 'encoding',
  0x40: 'frame',
  0x47: 'origin',
  0x49: 'type',
} as const;

type DwarfAttribute = (typeof ATTRIBUTES)[keyof typeof ATTRIBUTES];

/** `type` and `origin` are keys of other entries. */
export interface DwarfEntry extends Partial<Record<Exclude<DwarfAttribute, 'name' | 'location' | 'frame'>, number>> {
  tag?: (typeof TAGS)[keyof typeof TAGS];
  name?: string;
  location?: Uint8Array;
  frame?: Uint8Array;
  hasVariableCount?: boolean;
  parent?: DwarfEntry;
  children: DwarfEntry[];
}

interface Abbreviation {
  tag: number;
  hasChildren: boolean;
  fields: [attribute: number, form: number][];
}

function abbreviationsAt(cursor: Cursor): Map<number, Abbreviation> {
  const table = new Map<number, Abbreviation>();
  for (let code = cursor.unsigned(); code > 0; code = cursor.unsigned()) {
    const abbreviation: Abbreviation = { tag: cursor.unsigned(), hasChildren: cursor.byte() > 0, fields: [] };
    for (let attribute = cursor.unsigned(); attribute > 0; attribute = cursor.unsigned()) {
      abbreviation.fields.push([attribute, cursor.unsigned()]);
    }
    cursor.unsigned();
    table.set(code, abbreviation);
  }
  return table;
}

const FIXED_SIZES: Record<number, number> = { 0x01: 4, 0x05: 2, 0x06: 4, 0x07: 8, 0x0b: 1, 0x0c: 1, 0x10: 4, 0x17: 4 };
const FORM = {
  text: 0x08,
  block: 0x0a,
  signed: 0x0d,
  sharedText: 0x0e,
  unsigned: 0x0f,
  entry: 0x13,
  expression: 0x18,
  flag: 0x19,
};

function valueOf(form: number, cursor: Cursor, unitStart: number, texts: Uint8Array): unknown {
  const size = FIXED_SIZES[form];
  if (size) return cursor.fixed(size);
  if (form === FORM.text) return cursor.text();
  if (form === FORM.sharedText) return new Cursor(texts, cursor.fixed(4)).text();
  if (form === FORM.signed) return cursor.signed();
  if (form === FORM.unsigned) return cursor.unsigned();
  if (form === FORM.entry) return unitStart + cursor.fixed(4);
  if (form === FORM.block) return cursor.take(cursor.byte());
  if (form === FORM.expression) return cursor.block();
  if (form === FORM.flag) return 1;
  throw new Error(`The debug information has a form that is unknown here: ${form}.`);
}

/** Every entry by its offset, parents first. One with no parent stands for a file that was compiled. */
export function readEntries(section: (name: string) => Uint8Array): Map<number, DwarfEntry> {
  const entries = new Map<number, DwarfEntry>();
  const cursor = new Cursor(section('.debug_info'));
  const texts = section('.debug_str');
  while (!cursor.isAtEnd) {
    const unitStart = cursor.at;
    const unitEnd = cursor.fixed(4) + cursor.at;
    cursor.take(2);
    const abbreviations = abbreviationsAt(new Cursor(section('.debug_abbrev'), cursor.fixed(4)));
    cursor.take(1);

    let parent: DwarfEntry | undefined;
    while (cursor.at < unitEnd) {
      const key = cursor.at;
      const abbreviation = abbreviations.get(cursor.unsigned());
      if (!abbreviation) {
        parent = parent?.parent;
        continue;
      }
      const entry: DwarfEntry = { tag: Reflect.get(TAGS, abbreviation.tag), parent, children: [] };
      for (const [attribute, form] of abbreviation.fields) {
        const value = valueOf(form, cursor, unitStart, texts);
        const name = Reflect.get(ATTRIBUTES, attribute) as DwarfAttribute | undefined;
        // A variable-length array's count names the variable that holds it.
        if (name === 'count' && form === FORM.entry) entry.hasVariableCount = true;
        else if (name) Reflect.set(entry, name, value);
      }
      entries.set(key, entry);
      parent?.children.push(entry);
      if (abbreviation.hasChildren) parent = entry;
    }
  }
  return entries;
}

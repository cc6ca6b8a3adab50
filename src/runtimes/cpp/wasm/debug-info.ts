// What a module's DWARF says of the program's own code: its variables, its functions and its lines.
import { Cursor, sectionsOf } from './bytes.js';
import { type DwarfEntry, readEntries } from './dwarf-entries.js';
import { type LineRow, type LineTable, readLineTable } from './dwarf-lines.js';
import type { FunctionCode } from './instrument.js';
import { type Field, Types } from './types.js';
import { packPlace } from './watch.js';

/** Its offset is from its function's frame. */
interface Local extends Field {
  /** The lines on which it exists. */
  lines: [first: number, last: number];
}

export interface DebugInfo {
  files: string[];
  /** A global's offset is its address. */
  globals: Field[];
  functions: { name: string; locals: Local[] }[];
}

const OP = { address: 0x03, inFrame: 0x91, inWasm: 0xed };
const WASM_LOCAL = 0;
/** The linker gives this address to what it has dropped. */
const DROPPED = 0xffffffff;

/** The operand of a location that is that one operation. */
function operandOf(operation: number, location?: Uint8Array): number | undefined {
  if (location?.[0] !== operation) return undefined;
  const cursor = new Cursor(location, 1);
  const operand = operation === OP.address ? cursor.fixed(4) : cursor.signed();
  return cursor.isAtEnd && operand !== DROPPED ? operand : undefined;
}

function frameLocalOf({ frame }: DwarfEntry): number | undefined {
  return frame?.[0] === OP.inWasm && frame[1] === WASM_LOCAL ? new Cursor(frame, 2).unsigned() : undefined;
}

/** A block in several pieces has no one start, and is taken to be as long as what it stands in. */
const rowsIn = ({ start = 0, length = Infinity }: DwarfEntry, rows: LineRow[]) =>
  rows.filter(({ offset }) => offset >= start && offset < start + length);

class Reader {
  readonly debug: DebugInfo = { files: [], globals: [], functions: [] };
  readonly code: FunctionCode[] = [];
  #types: Types;
  #table: LineTable = { files: [], rows: [] };
  /** For each file of that table: its index in `debug.files`, if it is the program's own. */
  #fileNumbers: (number | undefined)[] = [];

  constructor(
    private entries: Map<number, DwarfEntry>,
    private renamed: string,
  ) {
    this.#types = new Types(entries, (entry) => this.#nameOf(entry));
  }

  beginUnit(table: LineTable, ownFile: (path: string) => string | undefined): void {
    const { files } = this.debug;
    this.#table = table;
    this.#fileNumbers = table.files.map(ownFile).map((file) => {
      if (file && !files.includes(file)) files.push(file);
      return file ? files.indexOf(file) : undefined;
    });
  }

  take(entry: DwarfEntry): void {
    // What is defined outside its class has its name and its type in there.
    const whole = { ...this.entries.get(entry.origin ?? -1), ...entry };
    const parent = this.entries.get(entry.origin ?? -1)?.parent ?? entry.parent;
    if (this.#fileNumbers[whole.file ?? 0] === undefined || !whole.name) return;
    if (entry.tag === 'variable') this.#takeGlobal({ ...whole, parent });
    if (entry.tag === 'function') this.#takeFunction({ ...whole, parent });
  }

  #takeGlobal(entry: DwarfEntry): void {
    const offset = operandOf(OP.address, entry.location);
    const isKnown = this.debug.globals.some((global) => global.offset === offset);
    if (offset && !isKnown)
      this.debug.globals.push({ name: this.#fullNameOf(entry), offset, type: this.#types.of(entry) });
  }

  #takeFunction(entry: DwarfEntry): void {
    const { start = DROPPED } = entry;
    if (start === DROPPED) return;
    const rows = rowsIn(entry, this.#table.rows);

    const places = new Map<number, number>();
    for (const { offset, file, line } of rows) {
      const number = this.#fileNumbers[file];
      if (number !== undefined && line > 0) places.set(offset, packPlace(number, line));
    }
    this.code.push({ start, frameLocal: frameLocalOf(entry), places });
    this.debug.functions.push({ name: this.#fullNameOf(entry), locals: this.#localsIn(entry, rows, Infinity) });
  }

  #localsIn(scope: DwarfEntry, rows: LineRow[], lastLine: number): Local[] {
    return scope.children.flatMap((child) => {
      const { tag, name, line = 0 } = child;
      if (tag === 'block') {
        const end = rowsIn(child, rows).reduce((last, row) => Math.max(last, row.line), 0);
        return this.#localsIn(child, rows, Math.min(lastLine, end));
      }
      const offset = operandOf(OP.inFrame, child.location);
      // The compiler's own variables, such as a range-for's, begin with underscores.
      if (offset === undefined || !name || name.startsWith('__')) return [];
      return { name: this.#nameOf(child), offset, type: this.#types.of(child), lines: [line, lastLine] };
    });
  }

  #nameOf({ name = '' }: DwarfEntry): string {
    return name.replaceAll(this.renamed, '');
  }

  #fullNameOf(entry: DwarfEntry): string {
    const { parent } = entry;
    const isInside =
      parent?.name && (parent.tag === 'record' || parent.tag === 'namespace' || parent.tag === 'function');
    return (isInside ? `${this.#fullNameOf(parent)}::` : '') + this.#nameOf(entry);
  }
}

/** `ownFile` knows the program's files from the library's. `renamed` is a mark to take off names. */
export function readDebugInfo(
  module: Uint8Array,
  ownFile: (path: string) => string | undefined,
  renamed: string,
): { debug: DebugInfo; code: FunctionCode[] } {
  const sections = sectionsOf(module);
  const section = (name: string) => sections.find((each) => each.name === name)?.content ?? new Uint8Array();
  const entries = readEntries(section);
  const reader = new Reader(entries, renamed);
  for (const entry of entries.values()) {
    if (entry.parent) reader.take(entry);
    else reader.beginUnit(readLineTable(section('.debug_line'), entry.lineTable ?? 0), ownFile);
  }
  return { debug: reader.debug, code: reader.code };
}

// What a module's DWARF says of the program's own code: its variables, its functions and its lines.
import { at } from '../../../core/structures/checked.js';
import { packPlace } from '../../source/place.js';
import { Cursor, sectionsOf } from './bytes.js';
import { type DwarfEntry, readEntries } from './dwarf-entries.js';
import { type LineRow, type LineTable, readLineTable } from './dwarf-lines.js';
import type { FunctionCode } from './instrument.js';
import type { SourceRow } from './line-hooks.js';
import { type Field, Types } from './types.js';

/** Its offset is from its function's frame. A variable-length array has none: the runtime lists those as they are made. */
export interface Local extends Field {
  /** The lines on which it exists. */
  lines: [first: number, last: number];
  /** Whether it is there even before its first line runs, as a parameter is, and a loop's variable in the second round. */
  isEarly: boolean;
  isParameter: boolean;
}

export interface DebugInfo {
  files: string[];
  /** A global's offset is its address. */
  globals: Field[];
  functions: { name: string; locals: Local[] }[];
  /** The places that have code, packed and in order. */
  places: number[];
}

/** The program's own files, without their comments and literals, and how to tell them from the library's. */
export interface OwnSource {
  lines: Record<string, string[]>;
  ownFile(path: string): string | undefined;
  /** A mark to take off names. */
  renamed: string;
}

const OP = { address: 0x03, plus: 0x23, inFrame: 0x91, inWasm: 0xed };
const WASM_LOCAL = 0;
/** The linker gives this address to what it has dropped. */
const DROPPED = 0xffffffff;

/** The operand of a location that is that one operation, with what is then added to it. */
function operandOf(operation: number, location?: Uint8Array): number | undefined {
  if (location?.[0] !== operation) return undefined;
  const cursor = new Cursor(location, 1);
  const operand = operation === OP.address ? cursor.fixed(4) : cursor.signed();
  const added = cursor.isAtEnd ? 0 : cursor.byte() === OP.plus && cursor.unsigned();
  return cursor.isAtEnd && operand !== DROPPED && added !== false ? operand + added : undefined;
}

function frameLocalOf({ frame }: DwarfEntry): number | undefined {
  return frame?.[0] === OP.inWasm && frame[1] === WASM_LOCAL ? new Cursor(frame, 2).unsigned() : undefined;
}

/** A block in several pieces has no one start, and is taken to be as long as what it stands in. */
const rowsIn = ({ start = 0, length = Infinity }: DwarfEntry, rows: LineRow[]) =>
  rows.filter(({ offset }) => offset >= start && offset < start + length);

class Reader {
  readonly debug: DebugInfo = { files: [], globals: [], functions: [], places: [] };
  readonly code: FunctionCode[] = [];
  #types: Types;
  #table: LineTable = { files: [], rows: [] };
  /** For each file of that table: its index in `debug.files`, if it is the program's own. */
  #fileNumbers: (number | undefined)[] = [];

  constructor(
    private entries: Map<number, DwarfEntry>,
    private source: OwnSource,
  ) {
    this.#types = new Types(entries, (entry) => this.#nameOf(entry));
  }

  beginUnit(table: LineTable): void {
    const { files } = this.debug;
    this.#table = table;
    this.#fileNumbers = table.files.map(this.source.ownFile).map((file) => {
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

    const sourceRows = new Map(rows.map((row) => [row.offset, this.#sourceRowOf(row)]));
    const { functions, places } = this.debug;
    const name = this.#fullNameOf(entry);
    for (const { place } of sourceRows.values()) places.push(place);
    this.code.push({
      start,
      number: functions.length,
      isMain: name === 'main',
      frame: frameLocalOf(entry),
      rows: sourceRows,
    });
    functions.push({ name, locals: this.#localsIn(entry, rows, [entry.line ?? 0, Infinity]) });
  }

  #sourceRowOf({ file, line, column, endsPrologue }: LineRow): SourceRow {
    const number = this.#fileNumbers[file];
    if (number === undefined || line === 0) return { place: 0, text: '', column: 0, endsPrologue };
    const text = this.source.lines[this.debug.files[number] ?? '']?.[line - 1] ?? '';
    return { place: packPlace(number, line), text, column: column - 1, endsPrologue };
  }

  #localsIn(scope: DwarfEntry, rows: LineRow[], [firstLine, lastLine]: Local['lines']): Local[] {
    return scope.children.flatMap((child) => {
      const { tag, name, line = 0 } = child;
      if (tag === 'block') {
        const lines = rowsIn(child, rows).flatMap((row) => row.line || []);
        const start = lines.reduce((first, each) => Math.min(first, each), Infinity);
        const end = lines.reduce((last, each) => Math.max(last, each), 0);
        const text = this.#sourceRowOf({ ...at(rows, 0), line: start }).text;
        return this.#localsIn(child, rows, [/\bfor\b/.test(text) ? start : 0, Math.min(lastLine, end)]);
      }
      // The compiler's own variables, such as a range-for's, begin with underscores.
      if ((tag !== 'variable' && tag !== 'parameter') || !name || name.startsWith('__')) return [];
      const type = this.#types.of(child);
      const offset = type.kind === 'array' && type.isVariable ? 0 : operandOf(OP.inFrame, child.location);
      if (offset === undefined) return [];
      const isParameter = tag === 'parameter';
      const isEarly = isParameter || line === firstLine;
      return { name: this.#nameOf(child), offset, type, lines: [line, lastLine], isEarly, isParameter };
    });
  }

  #nameOf({ name = '' }: DwarfEntry): string {
    return name.replaceAll(this.source.renamed, '');
  }

  #fullNameOf(entry: DwarfEntry): string {
    const { parent } = entry;
    const isInside =
      parent?.name && (parent.tag === 'record' || parent.tag === 'namespace' || parent.tag === 'function');
    return (isInside ? `${this.#fullNameOf(parent)}::` : '') + this.#nameOf(entry);
  }
}

export function readDebugInfo(module: Uint8Array, source: OwnSource): { debug: DebugInfo; code: FunctionCode[] } {
  const sections = sectionsOf(module);
  const section = (name: string) => sections.find((each) => each.name === name)?.content ?? new Uint8Array();
  const entries = readEntries(section);
  const reader = new Reader(entries, source);
  for (const entry of entries.values()) {
    if (entry.parent) reader.take(entry);
    else reader.beginUnit(readLineTable(section('.debug_line'), entry.lineTable ?? 0));
  }
  const places = [...new Set(reader.debug.places)].filter(Boolean).sort((a, b) => a - b);
  return { debug: { ...reader.debug, places }, code: reader.code };
}

// DWARF 4's .debug_line: a little program that, when run, lists the line of each stretch of code.
import { Cursor } from './bytes.js';

export interface LineRow {
  offset: number;
  /** An index into the table's files. */
  file: number;
  line: number;
  /** Counted from 1, in bytes. */
  column: number;
  endsPrologue: boolean;
}

export interface LineTable {
  /** They count from 1. */
  files: string[];
  rows: LineRow[];
}

const OP = {
  extended: 0,
  copy: 1,
  advance: 2,
  line: 3,
  file: 4,
  column: 5,
  longAdvance: 8,
  fixedAdvance: 9,
  prologueEnd: 10,
};
const EXTENDED = { end: 1, start: 2 };

function readFiles(cursor: Cursor): string[] {
  const folders = [''];
  for (let folder = cursor.text(); folder; folder = cursor.text()) folders.push(folder);
  const files = [''];
  for (let name = cursor.text(); name; name = cursor.text()) {
    const [folder = 0] = [cursor.unsigned(), cursor.unsigned(), cursor.unsigned()];
    files.push(`${folders[folder]}/${name}`);
  }
  return files;
}

export function readLineTable(section: Uint8Array, at: number): LineTable {
  const cursor = new Cursor(section, at);
  const end = cursor.fixed(4) + cursor.at;
  // The version, the header's length, and three sizes that are always 1.
  cursor.take(9);
  const lineBase = (cursor.byte() << 24) >> 24;
  const lineRange = cursor.byte();
  const firstSpecial = cursor.byte();
  const operandCounts = cursor.take(firstSpecial - 1);
  const table: LineTable = { files: readFiles(cursor), rows: [] };

  const fresh = { offset: 0, file: 1, line: 1, column: 0, endsPrologue: false };
  let row = { ...fresh };
  const emit = () => {
    table.rows.push(row);
    row = { ...row, endsPrologue: false };
  };
  const advanceOf = (opcode: number) => Math.floor((opcode - firstSpecial) / lineRange);

  function runExtended(operands: Cursor) {
    const opcode = operands.byte();
    if (opcode === EXTENDED.end) row = { ...fresh };
    if (opcode === EXTENDED.start) row.offset = operands.fixed(4);
  }

  while (cursor.at < end) {
    const opcode = cursor.byte();
    if (opcode >= firstSpecial) {
      row.offset += advanceOf(opcode);
      row.line += lineBase + ((opcode - firstSpecial) % lineRange);
      emit();
    } else if (opcode === OP.extended) runExtended(new Cursor(cursor.block()));
    else if (opcode === OP.copy) emit();
    else if (opcode === OP.advance) row.offset += cursor.unsigned();
    else if (opcode === OP.longAdvance) row.offset += advanceOf(255);
    else if (opcode === OP.fixedAdvance) row.offset += cursor.fixed(2);
    else if (opcode === OP.line) row.line += cursor.signed();
    else if (opcode === OP.file) row.file = cursor.unsigned();
    else if (opcode === OP.column) row.column = cursor.unsigned();
    else if (opcode === OP.prologueEnd) row.endsPrologue = true;
    else for (let left = operandCounts[opcode - 1] ?? 0; left > 0; left--) cursor.unsigned();
  }
  return table;
}

// Just enough of WebAssembly's instructions to step from one to the next.
import type { Cursor } from './bytes.js';

export const OP = {
  loop: 0x03,
  end: 0x0b,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  store: 0x36,
  constant: 0x41,
};

const BRANCH_TABLE = 0x0e;
const FLOAT = 0x43;
const DOUBLE = 0x44;
const PREFIXED = 0xfc;

/** How many numbers follow each opcode in a span: `[first, last, count]`. */
const OPERANDS = [
  [0x00, 0x01, 0],
  [0x02, 0x04, 1],
  [0x05, 0x05, 0],
  [0x0b, 0x0b, 0],
  [0x0c, 0x0d, 1],
  [0x0f, 0x0f, 0],
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x1a, 0x1b, 0],
  [0x20, 0x26, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
  [0x45, 0xc4, 0],
] as const;

/** The same after the prefix: eight conversions, then memory's init, drop, copy and fill. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

function operandsOf(opcode: number, cursor: Cursor): number | undefined {
  if (opcode === BRANCH_TABLE) return cursor.unsigned() + 1;
  if (opcode === PREFIXED) return PREFIXED_OPERANDS[cursor.unsigned()];
  return OPERANDS.find(([first, last]) => opcode >= first && opcode <= last)?.[2];
}

/** Moves past one instruction, and gives its opcode. */
export function skipInstruction(cursor: Cursor): number {
  const opcode = cursor.byte();
  if (opcode === FLOAT || opcode === DOUBLE) {
    cursor.take(opcode === FLOAT ? 4 : 8);
    return opcode;
  }
  const count = operandsOf(opcode, cursor);
  if (count === undefined)
    throw new Error(`The program uses an instruction that is unknown here: 0x${opcode.toString(16)}.`);
  for (let left = count; left > 0; left--) cursor.unsigned();
  return opcode;
}

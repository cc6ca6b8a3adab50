// Just enough of WebAssembly's instructions to step from one to the next.
import { Cursor, leb } from './bytes.js';

export const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  branch: 0x0c,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  firstLoad: 0x28,
  firstStore: 0x36,
  lastStore: 0x3e,
  constant: 0x41,
  lessUnsigned: 0x49,
  atMostUnsigned: 0x4d,
  /** The operand says which of several it is. */
  prefixed: 0xfc,
};

export interface Instruction {
  opcode: number;
  /** The last of the numbers that follow it: a function, a local, or the offset of a load or a store. */
  operand: number;
  /** Where its bytes begin and end in its function's body. */
  start: number;
  end: number;
}

const BRANCH_TABLE = 0x0e;
const FLOAT = 0x43;
const DOUBLE = 0x44;

/** How many numbers follow each opcode in a span: `[first, last, count]`. */
const SPANS = [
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
  [FLOAT, 0xc4, 0],
] as const;
const OPERANDS = Array.from(
  { length: 256 },
  (_, opcode) => SPANS.find(([first, last]) => opcode >= first && opcode <= last)?.[2],
);

/** The same after the prefix: eight conversions, then memory's init, drop, copy and fill. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

function readInstruction(cursor: Cursor): Instruction {
  const start = cursor.at;
  const opcode = cursor.byte();
  const variant = opcode === OP.prefixed ? cursor.unsigned() : undefined;
  const usual = variant === undefined ? OPERANDS[opcode] : PREFIXED_OPERANDS[variant];
  const count = opcode === BRANCH_TABLE ? cursor.unsigned() + 1 : usual;
  if (count === undefined)
    throw new Error(`The program uses an instruction that is unknown here: 0x${opcode.toString(16)}.`);
  if (opcode === FLOAT || opcode === DOUBLE) cursor.take(opcode === FLOAT ? 4 : 8);
  let operand = 0;
  for (let left = count; left > 0; left--) operand = cursor.unsigned();
  return { opcode, operand: variant ?? operand, start, end: cursor.at };
}

export interface Body {
  bytes: Uint8Array;
  /** The type of each local that is not a parameter. */
  locals: number[];
  instructions: Instruction[];
}

export function readBody(bytes: Uint8Array): Body {
  const cursor = new Cursor(bytes);
  const body: Body = { bytes, locals: [], instructions: [] };
  for (let groups = cursor.unsigned(); groups > 0; groups--) {
    const [count, type] = [cursor.unsigned(), cursor.byte()];
    for (let left = count; left > 0; left--) body.locals.push(type);
  }
  while (!cursor.isAtEnd) body.instructions.push(readInstruction(cursor));
  return body;
}

export const isLoad = ({ opcode }: Instruction): boolean => opcode >= OP.firstLoad && opcode < OP.firstStore;
export const isStore = ({ opcode }: Instruction): boolean => opcode >= OP.firstStore && opcode <= OP.lastStore;
export const isCall = ({ opcode }: Instruction): boolean => opcode === OP.call || opcode === OP.callIndirect;
export const usesLocal = ({ opcode }: Instruction): boolean => opcode >= OP.localGet && opcode <= OP.localTee;

/** The places of each loop's first instruction and of its `end`, inner loops first. */
export function loopsIn({ instructions }: Body): [first: number, last: number][] {
  const open: number[] = [];
  const loops: [number, number][] = [];
  instructions.forEach(({ opcode }, place) => {
    if (opcode >= OP.block && opcode <= OP.if) open.push(place);
    const first = opcode === OP.end ? open.pop() : undefined;
    if (first !== undefined && instructions[first]?.opcode === OP.loop) loops.push([first, place]);
  });
  return loops;
}

export const constant = (value: number): number[] => [OP.constant, ...leb(value)];

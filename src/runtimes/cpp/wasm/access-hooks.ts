// Sends a function's loads and stores through include/accesses.c.
import { constant, type Instruction, isLoad, isStore, OP } from './instructions.js';
import type { Rewriter } from './rewriter.js';

/** In the order of their opcodes. */
const STORES =
  'i32_store i64_store f32_store f64_store i32_store8 i32_store16 i64_store8 i64_store16 i64_store32'.split(' ');
const BULK: Partial<Record<number, string>> = { 10: 'memory_copy', 11: 'memory_fill' };

/** `frame` is the local that points at the function's own variables, if that is known. */
export function hookAccesses(rewriter: Rewriter, frame?: number): void {
  const { instructions } = rewriter.body;
  // A global or a local cannot have been freed.
  const isVariable = (base?: Instruction) =>
    base?.opcode === OP.constant || (base?.opcode === OP.localGet && base.operand === frame);

  instructions.forEach((instruction, place) => {
    const { opcode, operand } = instruction;
    const bulk = opcode === OP.prefixed && BULK[operand];
    if (bulk) rewriter.replace(place, ...rewriter.call(bulk));
    else if (isStore(instruction))
      rewriter.replace(place, ...constant(operand), ...rewriter.call(STORES[opcode - OP.firstStore] ?? ''));
    else if (isLoad(instruction) && !isVariable(instructions[place - 1]))
      rewriter.insert(place, ...constant(operand), ...rewriter.call('load'));
  });
}

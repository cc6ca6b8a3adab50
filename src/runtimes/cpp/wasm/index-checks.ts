// Clang's check lets `a[5]` pass, for an array of five, wherever only its address is taken: `cin >> a[5]`. That is there
// for `&a[5]` as the end of a range. Anywhere else it is about to be used, and in a struct the next field would be hit.
import { isCall, OP } from './instructions.js';
import type { OwnFunction, SourceRow } from './line-hooks.js';
import type { Rewriter } from './rewriter.js';

const HANDLER = '__ubsan_handle_out_of_bounds';
/** The handler is called within so many instructions of its comparison. */
const CHECK_LENGTH = 8;

function isUsed({ text, column }: SourceRow): boolean {
  const isSubscript = /^(\w|\.|->)+\s*\[/.test(text.slice(column));
  const isAddress = /&[\s(]*$/.test(text.slice(0, column));
  return isSubscript && (!isAddress || text.includes('scanf'));
}

export function tightenIndexChecks(
  rewriter: Rewriter,
  { rows }: OwnFunction,
  nameOf: (callee: number) => string,
): void {
  const { instructions } = rewriter.body;
  instructions.forEach(({ opcode }, place) => {
    const row = rows[place];
    if (opcode !== OP.atMostUnsigned || !row || !isUsed(row)) return;
    const call = instructions.slice(place, place + CHECK_LENGTH).find(isCall);
    if (call && nameOf(call.operand) === HANDLER) rewriter.replace(place, OP.lessUnsigned);
  });
}

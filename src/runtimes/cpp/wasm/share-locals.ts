// Unoptimised code has a local for every value that it works out, and each takes room on the browser's stack, which is
// small. Locals that are never in use at the same time can be one, and then recursion goes as deep as on a real computer.
import { leb } from './bytes.js';
import { loopsIn, usesLocal } from './instructions.js';
import type { Rewriter } from './rewriter.js';

/** The first and the last place at which each local is in use. One from before a loop lasts to that loop's end. */
function spansOf({ body }: Rewriter, parameters: number): Map<number, { first: number; last: number }> {
  const spans = new Map<number, { first: number; last: number }>();
  body.instructions.forEach((instruction, place) => {
    const local = instruction.operand;
    if (usesLocal(instruction) && local >= parameters)
      spans.set(local, { first: spans.get(local)?.first ?? place, last: place });
  });
  for (const [start, end] of loopsIn(body)) {
    for (const span of spans.values())
      if (span.first < start && span.last > start) span.last = Math.max(span.last, end);
  }
  return spans;
}

/** Gives the new number of any local. */
export function shareLocals(rewriter: Rewriter, parameters: number): (local: number) => number {
  const { locals, instructions } = rewriter.body;
  const shared: { type: number; busyUntil: number }[] = [];
  const numbers = new Map<number, number>();
  for (const [local, { first, last }] of spansOf(rewriter, parameters)) {
    const type = locals[local - parameters] ?? 0;
    const free = shared.findIndex((each) => each.type === type && each.busyUntil < first);
    const place = free < 0 ? shared.length : free;
    shared[place] = { type, busyUntil: last };
    numbers.set(local, parameters + place);
  }

  const numberOf = (local: number) => numbers.get(local) ?? local;
  rewriter.locals = shared.map(({ type }) => type);
  instructions.forEach((instruction, place) => {
    if (usesLocal(instruction)) rewriter.replace(place, instruction.opcode, ...leb(numberOf(instruction.operand)));
  });
  return numberOf;
}

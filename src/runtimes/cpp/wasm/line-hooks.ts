// Makes one of the program's own functions tell include/lines.c of its call, its lines and each round of its loops.
import { range } from '../../../core/structures/bounds.js';
import { leb } from './bytes.js';
import { type Body, constant, type Instruction, isCall, isStore, loopsIn, OP } from './instructions.js';
import type { Rewriter } from './rewriter.js';

/** A stretch of code, and the place in the source that it comes from. */
export interface SourceRow {
  /** Packed; 0 for code that belongs to no line. */
  place: number;
  /** The line without its comments and literals, and how far along it the code stands. */
  text: string;
  column: number;
  /** The parameters have been put in their places by now. */
  endsPrologue: boolean;
}

/** One of the program's own functions. */
export interface OwnFunction {
  /** Its index in the debug information. */
  number: number;
  isMain: boolean;
  parameters: number;
  /** The local that points at its variables. */
  frame?: number;
  /** The row that each of its instructions belongs to. */
  rows: (SourceRow | undefined)[];
}

const LOOP = /\b(for|while|goto)\b/;
const ONLY_A_BRACE = /^\s*\}\s*(else\s*\{?\s*)?$/;
const isMarker = ({ opcode }: Instruction) => opcode === OP.block || opcode === OP.loop || opcode === OP.end;

/** The places inside loops that only count, such as a delay. Their millions of rounds are not worth a step each. */
function insideCountingLoops(body: Body): Set<number> {
  const counting = loopsIn(body).filter(([first, last]) => {
    const inside = body.instructions.slice(first + 1, last);
    return !inside.some((each) => isCall(each) || each.opcode === OP.loop) && inside.filter(isStore).length <= 1;
  });
  return new Set(counting.flatMap(([first, last]) => range(first + 1, last - first)));
}

/** The place where `main` has only its variables' destructors left to run. */
function endOfMain({ instructions }: Body, { rows }: OwnFunction, nameOf: (callee: number) => string): number {
  const lastLine = rows.reduce((last, row) => Math.max(last, row?.place ?? 0), 0);
  const lastLines = [lastLine, rows.at(-1)?.place];
  let end = instructions.length - (instructions.at(-2)?.opcode === OP.return ? 2 : 1);
  for (let place = end; place >= 0; place--) {
    const instruction = instructions[place];
    if (!instruction || !isCall(instruction)) continue;
    const name = instruction.opcode === OP.call ? nameOf(instruction.operand) : '';
    if (!/~|^__asan_/.test(name) || !lastLines.includes(rows[place]?.place || lastLine)) break;
    end = place;
  }
  return end;
}

/** The gaps round a function's arrays are set up among the stores of its parameters, and can end its prologue early. */
function afterParameters({ instructions }: Body, parameters: number): number {
  const opening = instructions.slice(
    0,
    instructions.findIndex((each) => isCall(each) || isMarker(each)),
  );
  const isParameter = (value?: Instruction) => value?.opcode === OP.localGet && value.operand < parameters;
  return opening.findLastIndex((each, place) => isStore(each) && isParameter(opening[place - 1])) + 1;
}

function hookLines(rewriter: Rewriter, { rows }: OwnFunction, from: number): void {
  const { body } = rewriter;
  const counting = insideCountingLoops(body);
  /** The line that the program must be on, if it can have come only one way. */
  let known: number | undefined;
  let hasBegun = false;

  body.instructions.forEach((instruction, place) => {
    const row = rows[place];
    const isLoopStart = body.instructions[place - 1]?.opcode === OP.loop;
    if (place < from) return;
    // The compiler makes loops of its own, as for the items of `new T[n]`.
    const isStepped = !counting.has(place) && LOOP.test(row?.text ?? '');
    if (isLoopStart) rewriter.insert(place, ...rewriter.call(isStepped ? 'round' : 'count'));
    if (isLoopStart || instruction.opcode === OP.end) known = undefined;

    const isIdle = instruction.opcode === OP.branch && ONLY_A_BRACE.test(row?.text ?? '');
    const isSkipped = hasBegun && (isMarker(instruction) || isIdle) && !counting.has(place + 1);
    if (!row?.place || row.place === known || isSkipped || counting.has(place)) return;
    rewriter.insert(place, ...constant(row.place), ...rewriter.call(hasBegun ? 'line' : 'first_line'));
    known = row.place;
    hasBegun = true;
  });
}

/** `frameNow` is the number that the frame's local has once the function is rewritten. */
export function hookOwnFunction(
  rewriter: Rewriter,
  own: OwnFunction,
  frameNow: number | undefined,
  nameOf: (callee: number) => string,
): void {
  const { body } = rewriter;
  const { instructions } = body;
  const setsFrame = ({ opcode, operand }: Instruction) =>
    (opcode === OP.localSet || opcode === OP.localTee) && operand === own.frame;
  // It is set a second time where the frame is aligned.
  const entry = instructions.findLastIndex(setsFrame) + 1;
  const frame = frameNow === undefined ? constant(0) : [OP.localGet, ...leb(frameNow)];
  rewriter.insert(entry, ...constant(own.number), ...frame, ...rewriter.call('enter'));

  const afterPrologue = own.rows.findIndex((row) => row?.endsPrologue);
  hookLines(rewriter, own, Math.max(entry, afterPrologue, afterParameters(body, own.parameters)));
  if (own.isMain) rewriter.insert(endOfMain(body, own, nameOf), ...rewriter.call('main_ends'));
  instructions.forEach(({ opcode }, place) => {
    if (opcode === OP.return || place === instructions.length - 1) rewriter.insert(place, ...rewriter.call('leave'));
  });
}

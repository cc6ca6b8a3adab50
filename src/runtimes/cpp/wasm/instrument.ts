// Makes a program's own functions note their line, list their calls, and pay for each round of a loop.
// Clang's own ways of doing that do not work for WebAssembly, and a browser's stack traces differ.
import { Cursor, joined, leb, SECTION, sectionsOf, textOf, withSections } from './bytes.js';
import { OP, skipInstruction } from './instructions.js';
import { WATCH } from './watch.js';

/** One of the program's own functions, by offsets in the code section. */
export interface FunctionCode {
  start: number;
  /** The local that points at its variables. */
  frameLocal?: number;
  /** The packed place that begins at each offset. */
  places: Map<number, number>;
}

/** The functions of runtime.c, by name. */
type Hooks = Map<string, number>;

/** After these the program may have come from another line. */
const ARRIVALS = [OP.call, OP.callIndirect, OP.loop, OP.end];
const WORD_ALIGNED = 2;
const constant = (value: number) => [OP.constant, ...leb(value)];
const call = (hooks: Hooks, name: string) => [OP.call, ...leb(hooks.get(name) ?? 0)];
const setPlace = (place: number) => [...constant(WATCH.place), ...constant(place), OP.store, WORD_ALIGNED, 0];

function hooksIn(exports: Uint8Array): Hooks {
  const cursor = new Cursor(exports);
  const hooks: Hooks = new Map();
  for (let left = cursor.unsigned(); left > 0; left--) {
    const name = textOf(cursor.block());
    cursor.byte();
    hooks.set(name, cursor.unsigned());
  }
  return hooks;
}

/** Moves past the declarations of locals, and past the instructions that set up the frame. */
function skipOpening(cursor: Cursor, frameLocal?: number): void {
  for (let left = 2 * cursor.unsigned(); left > 0; left--) cursor.unsigned();
  let isSetUp = frameLocal === undefined;
  while (!isSetUp) {
    const operand = new Cursor(cursor.bytes, cursor.at + 1);
    const opcode = skipInstruction(cursor);
    isSetUp = (opcode === OP.localSet || opcode === OP.localTee) && operand.unsigned() === frameLocal;
  }
}

function watchedBody(body: Uint8Array, code: FunctionCode, number: number, hooks: Hooks): Uint8Array {
  const cursor = new Cursor(body);
  skipOpening(cursor, code.frameLocal);
  const frame = code.frameLocal === undefined ? constant(0) : [OP.localGet, ...leb(code.frameLocal)];
  const pieces: ArrayLike<number>[] = [body.subarray(0, cursor.at), constant(number), frame, call(hooks, 'enter')];

  let place: number | undefined;
  while (!cursor.isAtEnd) {
    const start = cursor.at;
    const opcode = skipInstruction(cursor);
    const begun = code.places.get(code.start + start);
    place = begun ?? place;
    if (begun) pieces.push(setPlace(begun));
    if (opcode === OP.return || cursor.isAtEnd) pieces.push(call(hooks, 'leave'));
    pieces.push(body.subarray(start, cursor.at));
    if (place && ARRIVALS.includes(opcode) && !cursor.isAtEnd) pieces.push(setPlace(place));
    if (opcode === OP.loop) pieces.push(call(hooks, 'round'));
  }
  return joined(pieces);
}

function watchedCode(section: Uint8Array, functions: FunctionCode[], hooks: Hooks): Uint8Array {
  const numbers = new Map(functions.map(({ start }, number) => [start, number]));
  const cursor = new Cursor(section);
  const pieces: ArrayLike<number>[] = [leb(cursor.unsigned())];
  while (!cursor.isAtEnd) {
    const body = cursor.block();
    const number = numbers.get(cursor.at - body.length) ?? -1;
    const code = functions[number];
    const watched = code ? watchedBody(body, code, number, hooks) : body;
    pieces.push(leb(watched.length), watched);
  }
  return joined(pieces);
}

export function instrument(module: Uint8Array, functions: FunctionCode[]): Uint8Array<ArrayBuffer> {
  const sections = sectionsOf(module);
  const hooks = hooksIn(sections.find(({ id }) => id === SECTION.exports)?.content ?? new Uint8Array(1));
  const watched = sections.map(({ id, content }) => ({
    id,
    content: id === SECTION.code ? watchedCode(content, functions, hooks) : content,
  }));
  return withSections(module, watched);
}

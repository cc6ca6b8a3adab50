// Runs in the worker: the pupil's source as a program, and where its errors lie.
import { MAX_TEXT_LENGTH, type Thrown } from '../protocol.js';
import { textOf } from './data.js';
import { instrument } from './instrument.js';
import { type Halt, LabError } from './tools.js';

/** Called by any other name, `eval` sees none of our variables. */
const evaluate = eval;

const EXPORT_LIST = /^[ \t]*export\s*\{[^}]*\};?/gm;
const EXPORT_WORDS = /^[ \t]*export[ \t]+(default[ \t]+)?/gm;

/** Whatever the program has named so, at its top level. */
type Lookup = (name: string) => unknown;

export interface LoadedScript {
  names: string[];
  find: Lookup;
}

/** The lab finds things by their names, so exports are blanked. Every line and column keeps its number. */
function withoutExports(code: string): string {
  const spaces = (text: string) => text.replace(/./g, ' ');
  return code.replace(EXPORT_LIST, spaces).replace(EXPORT_WORDS, spaces);
}

/** What Node and a page would offer: exporting does no harm, and the rest says why it cannot work. */
function offerGlobals(halt: Halt): void {
  const exports = {};
  Object.assign(globalThis, {
    exports,
    module: { exports },
    require: (name: unknown) => halt(new LabError('import', `require(${textOf(name)})`)),
    prompt: () => halt(new LabError('input', 'prompt()')),
    alert: console.log,
  });
}

/** The code lies in no block, so that a stray brace is an error on its own line. */
export function load(code: string, halt: Halt): LoadedScript {
  offerGlobals(halt);
  const instrumented = instrument(withoutExports(code));
  const source = `${instrumented.code}\n//# sourceURL=pupil.js`;
  // Strict code cannot make a variable by assigning to it, which a beginner's `for (i = 0; …)` does.
  const opening = 'arguments[1]((name) => eval(name));';
  const run = evaluate('(function () { eval(arguments[0]); })') as (text: string, keep: (find: Lookup) => void) => void;
  let find: Lookup | undefined;
  run(opening + source, (given) => {
    find = given;
  });
  const { exports } = Reflect.get(globalThis, 'module') as { exports: unknown };
  const exported: Record<string, unknown> =
    typeof exports === 'function' ? { [exports.name]: exports } : Object(exports);
  const { names } = instrumented;
  const isOnlyExported = (name: string) => Object.hasOwn(exported, name) && !names.includes(name);
  const declared = (name: string) => (find?.(`typeof ${name}`) === 'undefined' ? undefined : find?.(name));
  return {
    names: [...new Set([...names, ...Object.keys(exported)])],
    find: (name) => (isOnlyExported(name) ? exported[name] : declared(name)),
  };
}

/** Whether these lines, alone, fail to parse with this message. They are never run. */
function failsWith(message: string, lines: string[]): boolean {
  try {
    evaluate(`throw 0;${lines.join('\n')}`);
  } catch (error) {
    return error instanceof SyntaxError && error.message === message;
  }
  return false;
}

/** Browsers do not agree on telling it. It ends the shortest part of the code that fails in the same way. */
export function lineOfSyntaxError(code: string, { message }: SyntaxError): number | undefined {
  const lines = withoutExports(code).trimEnd().split('\n');
  if (!failsWith(message, lines)) return undefined;
  // Any unfinished part fails for want of an end. A real error is still there when a wrong line is put after it.
  const isReal = (_: string, last: number) =>
    ['', '@'].every((more) => failsWith(message, [...lines.slice(0, last + 1), more]));
  return lines.findIndex(isReal) + 1 || lines.length;
}

/** Each browser has its own way of naming the line of code that was evaluated. */
function lineOf(error: Error & { line?: number }): number | undefined {
  const inStack = /pupil\.js:(\d+)/.exec(error.stack ?? '') ?? /> eval:(\d+)/.exec(error.stack ?? '');
  if (inStack) return Number(inStack[1]);
  return 'sourceURL' in error ? undefined : error.line;
}

export function thrownOf(error: unknown): Thrown {
  if (!(error instanceof Error)) return { type: 'throw', message: String(textOf(error)).slice(0, MAX_TEXT_LENGTH) };
  return {
    type: String(error.name),
    message: String(error.message).slice(0, MAX_TEXT_LENGTH),
    line: lineOf(error),
    misuse: error instanceof LabError ? error.misuse : undefined,
  };
}

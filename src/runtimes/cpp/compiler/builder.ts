// From source to a module that is ready to run.
import type { Dialect } from '../../console/platforms.js';
import type { Diagnostic } from '../../source/diagnostic.js';
import { folderOf } from '../../source/files.js';
import type { Project } from '../../source/project.js';
import { codeOf, forClang, includesIn } from '../source/lexer.js';
import { withIncluded } from '../source/project.js';
import { type DebugInfo, readDebugInfo } from '../wasm/debug-info.js';
import { instrument } from '../wasm/instrument.js';
import { errorsIn, linkErrorsIn, ownFile, SOURCES, unsetWarningsIn } from './diagnostics.js';
import { FixedSource } from './fixed-source.js';
import { type LegacyConstruct, RENAMED } from './fixes.js';
import {
  clangFlags,
  EMIT_OBJECT,
  FOR,
  LINKING,
  type Purpose,
  RUNTIME,
  type SourceLanguage,
  UNCHECKED,
  WATCHING,
} from './flags.js';
import { HEADERS, including } from './headers.js';
import { LruCache } from './lru-cache.js';
import { apartFrom, symbolsIn } from './own-symbols.js';
import type { Prebuilt } from './prebuilt.js';
import { RUNTIME_FILES } from './runtime-files.js';
import type { Outcome, Toolchain } from './toolchain.js';

const C_LIBRARY = 'usr/lib/wasm32-wasip1/libc.a';
const MAX_ROUNDS_OF_FIXES = 12;

export interface BuildRequest extends Pick<Project, 'texts' | 'units' | 'dialect' | 'codePage'> {
  purpose: Purpose;
  /** Whether it is the page's own program, and no pupil's. Only then may its objects be kept for later pages. */
  isPagesOwn?: boolean;
}

export interface Executable {
  wasm: Uint8Array<ArrayBuffer>;
  debug: DebugInfo;
  legacyConstructs: LegacyConstruct[];
  /** Clang's warnings of variables that are used before they are set. */
  warnings: Diagnostic[];
  /** What it may ask of the machine. */
  imports: string[];
}

export type Built = { executable: Executable; errors?: undefined } | { executable?: undefined; errors: Diagnostic[] };

class Failure extends Error {
  constructor(readonly errors: Diagnostic[]) {
    super('It does not compile.');
  }
}

const SIGNS_OF_CPP = /\b(class|namespace|template|cout|cin)\b|::/;
const SYSTEM_HEADER_OF_CPP = /^[a-z_]+$/;
const FUNCTION_NAME = /\b\w+(?=\()/g;
/** What a program may call, though no header of ours declares it. */
const HANDLERS = [
  '__ubsan_handle_out_of_bounds',
  '__ubsan_handle_type_mismatch_v1',
  '__ubsan_handle_missing_return',
  'clock',
];

/** The standard headers of C++ that some files include, be it through one of ours. They are most of Clang's work. */
function standardHeadersIn(texts: string[]): string[] {
  const names = new Set(texts.flatMap(includesIn).map((name) => name.toLowerCase()));
  for (const name of names) for (const inner of includesIn(HEADERS[name] ?? '')) names.add(inner);
  return [...names].filter((name) => SYSTEM_HEADER_OF_CPP.test(name));
}

export class Builder {
  #objects = new LruCache<Outcome>(100);
  /** About 10 MB each. */
  #precompiled = new LruCache<Outcome>(4);
  #library: Set<string>;

  constructor(
    private tools: Toolchain,
    private prebuilt: Prebuilt,
  ) {
    this.#library = symbolsIn(tools.read(C_LIBRARY));
    for (const [name, text] of Object.entries(HEADERS)) tools.write(`kit/${name}`, text);
    tools.write(UNCHECKED.path, UNCHECKED.text);
    for (const [name, text] of Object.entries(RUNTIME_FILES)) tools.write(`runtime/${name}`, text);
    const declared = [...Object.values(RUNTIME_FILES), ...Object.values(HEADERS)].join().match(FUNCTION_NAME) ?? [];
    tools.write('provided', [...declared, ...HANDLERS].join('\n'));
  }

  async build(request: BuildRequest): Promise<Built> {
    const languageOf = (unit: string): SourceLanguage => (/\.c$/i.test(unit) && !looksLikeCpp(unit) ? 'c' : 'c++');
    const looksLikeCpp = (unit: string) => {
      const texts = withIncluded([unit], request.texts).map((file) => request.texts[file] ?? '');
      return standardHeadersIn(texts).length > 0 || texts.some((text) => SIGNS_OF_CPP.test(codeOf(text)));
    };
    const built = await this.#buildAs(languageOf, request);
    // What is pasted has no file name to say that it is C.
    const mayBeC = !request.units.some(looksLikeCpp) && request.units.some((unit) => languageOf(unit) !== 'c');
    const asC = built.errors && mayBeC ? await this.#buildAs(() => 'c', request) : undefined;
    return asC?.executable ? asC : built;
  }

  async #buildAs(languageOf: (unit: string) => SourceLanguage, request: BuildRequest, isOldC = false): Promise<Built> {
    const texts = Object.entries(request.texts).map(([file, text]) => [file, forClang(text, request.codePage)]);
    const source = new FixedSource(Object.fromEntries(texts), request.dialect, request.purpose);
    try {
      const { objects, log } = await this.#compileAll(source, languageOf, request, isOldC);
      const isAllC = request.units.every((unit) => languageOf(unit) === 'c');
      // Each C file has its own copy of a header's inline functions.
      const flags = [...FOR[request.purpose].linker, ...(isOldC && isAllC ? ['--allow-multiple-definition'] : [])];
      const linked = await this.#link(
        [...apartFrom(this.#library, objects), await this.#runtime(request.dialect)],
        flags,
        source,
      );
      const warnings = unsetWarningsIn(log, source.texts).map((each) => inAuthorsTerms(each, source, request));
      return { executable: { ...watched(linked, source, request), warnings } };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const isTwice = error.errors.some(({ message }) => message.startsWith('duplicate symbol'));
      const mayBeOldC = isTwice && !isOldC && request.units.some((unit) => languageOf(unit) === 'c');
      if (mayBeOldC) return this.#buildAs(languageOf, request, true);
      return { errors: error.errors.map((each) => inAuthorsTerms(each, source, request)) };
    }
  }

  /** A fix may change a file that others include, so each is followed by a fresh round. */
  async #compileAll(
    source: FixedSource,
    languageOf: (unit: string) => SourceLanguage,
    request: BuildRequest,
    isOldC: boolean,
  ): Promise<{ objects: Uint8Array[]; log: string }> {
    let roundsLeft = MAX_ROUNDS_OF_FIXES * request.units.length;
    const objects: Uint8Array[] = [];
    const logs: string[] = [];
    for (let unit = request.units[0]; unit; unit = request.units[objects.length]) {
      const { output, log } = await this.#compile(unit, languageOf(unit), source, request, isOldC);
      if (output) {
        logs[objects.length] = log;
        objects.push(output);
        continue;
      }
      const errors = errorsIn(log, source.texts);
      if (roundsLeft === 0 || !source.fix(errors, unit, languageOf(unit))) throw new Failure(errors);
      roundsLeft--;
      objects.length = 0;
    }
    return { objects, log: logs.join('\n') };
  }

  #compile(
    unit: string,
    language: SourceLanguage,
    source: FixedSource,
    { dialect, purpose, isPagesOwn }: BuildRequest,
    isOldC: boolean,
  ): Promise<Outcome> {
    const { texts, headers } = source;
    const inputs = withIncluded([unit], texts).map((file) => [file, texts[file]]);
    const opening = openingOf(unit, language, source, dialect);
    const standard = [...new Set(standardHeadersIn([...Object.values(texts), including(headers)]))].sort();

    const compile = async () => {
      const { tools } = this;
      const flags = [...clangFlags(language, dialect), ...WATCHING, ...FOR[purpose].clang];
      const prefix = language === 'c' ? ['-include', 'prelude.h'] : await this.#precompile(standard, flags);
      tools.remove(SOURCES);
      for (const [file, text] of Object.entries(texts)) tools.write(`${SOURCES}/${file}`, text);
      tools.write('opening.h', opening);
      const folders = [...new Set(Object.keys(texts).map((file) => `/${SOURCES}/${folderOf(file)}`))];
      const search = folders.flatMap((folder) => ['-iquote', folder, '-idirafter', folder]);
      const args = [...flags, ...prefix, ...search, '-include', '/opening.h', '-x', language, `/${SOURCES}/${unit}`];
      return isOldC && language === 'c' ? this.#compileOldC(args) : tools.run('clang', [...args, '-emit-obj']);
    };
    const key = [unit, language, isOldC, dialect, purpose, opening, standard, inputs];
    return this.#objects.get(key, isPagesOwn ? () => this.prebuilt.get(key, compile) : compile);
  }

  /** In old C, `int score;` in a header is one variable for all the files. A weak symbol is the nearest that there is. */
  async #compileOldC(args: string[]): Promise<Outcome> {
    const { output, log } = await this.tools.run('clang', [...args, '-fcommon', '-emit-llvm']);
    if (!output) return { log };
    this.tools.write('unit.ll', new TextDecoder().decode(output).replace(/^(@\S+ = )common /gm, '$1weak '));
    return { ...(await this.tools.run('clang', [...EMIT_OBJECT, '-x', 'ir', '/unit.ll'])), log };
  }

  /** Gives the flags that stand for the prelude and these headers, which are read only once for each set of them. */
  async #precompile(standard: string[], flags: string[]): Promise<string[]> {
    const optional = standard.map((name) => `#if __has_include(<${name}>)\n${including([name])}#endif\n`);
    this.tools.write('prefix.h', optional.join('') + including(['prelude.h']));
    const args = [...flags, '-emit-pch', '-fpch-instantiate-templates', '-x', 'c++-header', '/prefix.h'];
    const inputs = [standard, args];
    const make = () => this.prebuilt.get(inputs, () => this.tools.run('clang', args));
    const { output, log } = await this.#precompiled.get(inputs, make);
    if (!output) throw new Failure(errorsIn(log, {}));
    this.tools.write('prefix.pch', output);
    return ['-include-pch', '/prefix.pch', '-fno-validate-pch'];
  }

  async #runtime(dialect: Dialect): Promise<Uint8Array> {
    const args = [...clangFlags('c', dialect), ...RUNTIME, '-include', 'prelude.h', '-emit-obj', '/runtime/runtime.c'];
    const make = () => this.prebuilt.get(args, () => this.tools.run('clang', args));
    const { output, log } = await this.#objects.get(args, make);
    if (!output) throw new Failure(errorsIn(log, {}));
    return output;
  }

  async #link(objects: Uint8Array[], flags: string[], source: FixedSource): Promise<Uint8Array> {
    const paths = objects.map((_, place) => `/objects/${place}.o`);
    objects.forEach((object, place) => this.tools.write(`/objects/${place}.o`, object));
    const { output, log } = await this.tools.run('wasm-ld', [...paths, ...flags, ...LINKING]);
    if (!output) throw new Failure(linkErrorsIn(log, source.texts));
    return output;
  }
}

function watched(linked: Uint8Array, source: FixedSource, { purpose }: BuildRequest): Omit<Executable, 'warnings'> {
  const { texts, legacyConstructs } = source;
  const lines = Object.fromEntries(Object.entries(texts).map(([file, text]) => [file, codeOf(text).split('\n')]));
  const { debug, code } = readDebugInfo(linked, { lines, ownFile: (path) => ownFile(path, texts), renamed: RENAMED });
  return { ...instrument(linked, code, purpose === 'program'), debug, legacyConstructs };
}

/** What a file is given before its first line. The standard headers have been read by then, and must not see _WIN32. */
function openingOf(unit: string, language: SourceLanguage, source: FixedSource, dialect: Dialect): string {
  const code = Object.values(source.texts).join('\n');
  // A project's settings chose wide TCHARs, and its source shows that only by what it does with them.
  const isUnicode = /\b(TCHAR|CHAR_INFO|LPC?TSTR)\b/.test(code) && /\bL["']|\bUnicodeChar\b/.test(code);
  const platform = dialect === 'turbo' ? including(['borland.h']) : '#define _WIN32 1\n#define WIN32 1\n';
  const forgotten = [...source.headers].filter((name) => language === 'c++' || name.endsWith('.h'));
  const declarations = source.declarations.get(unit) ?? [];
  return [isUnicode ? '#define UNICODE' : '', platform, including(forgotten), ...declarations].join('\n');
}

/** A column means nothing on a line that has been changed. */
function inAuthorsTerms(error: Diagnostic, source: FixedSource, request: BuildRequest): Diagnostic {
  const { file = '', line = 0, column = 0 } = error;
  const startOfLine = (texts: Record<string, string>) => {
    const lines = codeOf(texts[file] ?? '').split('\n');
    return lines[line - 1]?.slice(0, column + 1);
  };
  const isUnchanged = startOfLine(source.texts) === startOfLine(request.texts);
  return {
    ...error,
    message: error.message.replaceAll(`${RENAMED}'`, "'"),
    column: isUnchanged ? error.column : undefined,
  };
}

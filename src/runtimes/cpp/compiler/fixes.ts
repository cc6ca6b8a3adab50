// Old compilers took much that Clang refuses, and no flag allows. Each such error is fixed in a copy of the source.
import type { Dialect } from '../../console/platforms.js';
import type { Diagnostic, DiagnosticNote } from '../../source/diagnostic.js';
import type { SourceLocation } from '../../source/place.js';
import type { SourceLanguage } from './flags.js';
import { headerFor } from './missing-headers.js';

/** Marks a name of the program's that a library has too. It is taken off again wherever the name is shown. */
export const RENAMED = '$';

/** Something that was let pass. */
export interface LegacyConstruct extends SourceLocation {
  kind:
    | 'mainType'
    | 'implicitInt'
    | 'header'
    | 'undeclared'
    | 'clash'
    | 'loopVariable'
    | 'temporary'
    | 'jump'
    | 'oldSyntax';
  name: string;
}

export interface Edit {
  file: string;
  at: number;
  removes?: number;
  adds: string;
}

export interface Fix {
  kind: LegacyConstruct['kind'];
  name: string;
  edits?: Edit[];
  header?: string;
  /** To stand before the file. */
  declaration?: string;
}

/** An error, and the code that it is about. */
interface Case {
  error: Diagnostic;
  file: string;
  at: number;
  /** The word at that place. */
  word: string;
  /** Each file without its comments and literals. */
  codes: Record<string, string>;
  language: SourceLanguage;
  dialect: Dialect;
}

const wordsNamed = (name: string, code = '') => [...code.matchAll(new RegExp(`(?<![\\w$])${name}(?![\\w$])`, 'g'))];
const charAfter = (code: string, end: number) => /\S/.exec(code.slice(end, end + 80))?.[0] ?? '';

export const offsetOf = (code: string, { line = 1, column = 0 }: DiagnosticNote): number =>
  code.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column);

/** Where each argument ends, from the first one's start up to the closing bracket. */
function argumentEnds(code: string, start: number): number[] {
  const ends: number[] = [];
  let depth = 0;
  for (const { 0: sign, index } of code.slice(start).matchAll(/[(){}[\],;]/g)) {
    if (depth === 0 && ',);'.includes(sign)) ends.push(start + index);
    depth += Number('({['.includes(sign)) - Number(')}]'.includes(sign));
    if (depth < 0 || sign === ';') break;
  }
  return ends;
}

function voidMain({ error, file, codes }: Case): Fix | undefined {
  if (!/^('main' must return|return type of 'main')/.test(error.message)) return undefined;
  const at = codes[file]?.search(/\bvoid\s+(_t)?main\b/) ?? -1;
  return at < 0 ? undefined : { kind: 'mainType', name: 'main', edits: [{ file, at, removes: 4, adds: 'int ' }] };
}

/** A statement outside any function gets the same error, so only a function's head or a qualified name is fixed. */
function implicitInt({ error, file, at, word, codes }: Case): Fix | undefined {
  if (!error.message.startsWith('a type specifier is required')) return undefined;
  const code = codes[file] ?? '';
  const isHead =
    /^\w+\s*\([^()]*\)\s*\{/.test(code.slice(at)) || /^\w+\s*\(\s*(\)|(void|int|char)\b)/.test(code.slice(at));
  const isQualified = /\b(const|static|extern)\s+$/.test(code.slice(0, at));
  return isHead || isQualified ? { kind: 'implicitInt', name: word, edits: [{ file, at, adds: 'int ' }] } : undefined;
}

/** Before 1998, a variable declared in a `for` lived on after the loop. */
function loopVariable({ error, file, at, word, codes }: Case): Fix | undefined {
  if (!word || !error.message.startsWith(`use of undeclared identifier '${word}'`)) return undefined;
  const before = (codes[file] ?? '').slice(0, at);
  const isStillInScope = ({ index }: RegExpExecArray) => {
    let depth = 0;
    for (const [brace] of before.slice(index + 1).matchAll(/[{}]/g)) {
      depth += brace === '{' ? 1 : -1;
      if (depth < 0) return false;
    }
    return true;
  };
  const loops = before.matchAll(
    new RegExp(`([;{}]\\s*)(for\\s*\\(\\s*)(int|long|short|char|unsigned)(?=\\s+${word}\\s*=[^,;]*;)`, 'g'),
  );
  const loop = [...loops].find(isStillInScope);
  if (!loop) return undefined;
  const [, lead = '', opening = '', type = ''] = loop;
  const edit = {
    file,
    at: loop.index + lead.length,
    removes: (opening + type).length,
    adds: `${type} ${word}; ${opening}`,
  };
  return { kind: 'loopVariable', name: word, edits: [edit] };
}

/** Visual C++ and Turbo C++ let `draw(Cell(1, 2))` call `draw(Cell &cell)`. */
function temporaryByReference({ error, file, at, word, codes }: Case): Fix | undefined {
  const code = codes[file] ?? '';
  const ordinal = /expects an l-?value for (\d+)/.exec(error.notes.map(({ message }) => message).join())?.[1];
  const opening = /^\w+\s*\(/.exec(code.slice(at))?.[0];
  const isArgument =
    /^non-const lvalue reference .* temporary/.test(error.message) && /[(,]\s*$/.test(code.slice(0, at));
  if (!isArgument && !(ordinal && opening)) return undefined;

  const first = isArgument ? at : at + (opening ?? '').length;
  const place = isArgument ? 0 : Number(ordinal) - 1;
  const ends = argumentEnds(code, first);
  const [start, end] = [(ends[place - 1] ?? first - 1) + 1, ends[place]];
  if (end === undefined) return undefined;
  const edits = [
    { file, at: start, adds: '__held(' },
    { file, at: end, adds: ')' },
  ];
  return { kind: 'temporary', name: word, edits };
}

/** A `case` or a `goto` may pass `int x;`, but not `int x = 0;`. */
function jumpPastValue({ error, file, codes }: Case): Fix | undefined {
  const note = error.notes.find(
    (each) => each.file === file && each.message === 'jump bypasses variable initialization',
  );
  const code = codes[file] ?? '';
  const at = note ? offsetOf(code, note) : code.length;
  const name = /^(\w+)\s*=/.exec(code.slice(at))?.[1];
  const isPlain = /[;{}:]\s*((unsigned|int|long|short|char|bool|float|double)\s+)+$/.test(code.slice(0, at));
  return name && isPlain ? { kind: 'jump', name, edits: [{ file, at, adds: `${name}; ` }] } : undefined;
}

/** Turbo C++ had no `bool`, so programs made their own. Visual C++ had a `for each` before the language did. */
const OLD_SYNTAX: [name: string, RegExp, replacement: string][] = [
  ['bool', /\b(typedef\s+(\w+\s+)+bool|enum\s+bool\s*\{[^}]*\}|typedef\s+enum\s*\{[^}]*\}\s*bool)\s*;/, ''],
  ['for each', /\bfor\s+each(\s*\(.*?)\bin\b/, 'for$1:'],
];

function oldSyntax({ error, file, codes }: Case): Fix | undefined {
  const at = offsetOf(codes[file] ?? '', { ...error, column: 0 });
  const [line = ''] = (codes[file] ?? '').slice(at).split('\n', 1);
  const [name, pattern, replacement = ''] = OLD_SYNTAX.find(([, each]) => each.test(line)) ?? [];
  const found = pattern?.exec(line);
  if (!name || !found) return undefined;
  const adds = found[0].replace(pattern ?? '', replacement);
  return { kind: 'oldSyntax', name, edits: [{ file, at: at + found.index, removes: found[0].length, adds }] };
}

const UNKNOWN =
  /^(?:use of undeclared identifier|no template named|unknown type name|call to undeclared (?:library )?function|no (?:member|type) named(?=.*in namespace 'std')|(?:implicit instantiation of undefined template|variable has incomplete type)) '(?:std::)?(?:basic_)?(\w+)(<)?/;

function missingHeader({ error, file, at, word, codes, language, dialect }: Case): Fix | undefined {
  const [, name, bracket] = UNKNOWN.exec(error.message) ?? [];
  if (!name) return undefined;
  const header = headerFor(name, bracket ?? charAfter(codes[file] ?? '', at + word.length), dialect);
  const suitsLanguage = language === 'c++' || header?.endsWith('.h');
  return header && suitsLanguage ? { kind: 'header', name: header, header } : undefined;
}

/** C once took an undeclared function to return int. WebAssembly needs to know if it returns nothing. */
function undeclaredFunction({ error, word, codes }: Case): Fix | undefined {
  if (!error.message.startsWith('call to undeclared function')) return undefined;
  const definition = new RegExp(`(\\bvoid\\s+)?\\b${word}\\s*\\([^(){};]*\\)\\s*\\{`).exec(
    Object.values(codes).join('\n'),
  );
  if (!definition) return undefined;
  return { kind: 'undeclared', name: word, declaration: `${definition[1] ? 'void' : 'int'} ${word}();` };
}

function renaming(name: string, codes: Case['codes'], isMeant: (code: string, at: number) => boolean): Fix {
  const edits = Object.entries(codes).flatMap(([file, code]) =>
    wordsNamed(name, code)
      .filter(({ index }) => !/std::\s*$/.test(code.slice(Math.max(0, index - 8), index)) && isMeant(code, index))
      .map(({ index }) => ({ file, at: index + name.length, adds: RENAMED })),
  );
  return { kind: 'clash', name, edits };
}

/** The program's `index`, `y1` or `random` is a name that this library has, and its author's had not. */
function clashWithLibrary({ error, file, at, word, codes }: Case): Fix | undefined {
  const isLibrarys = error.notes.some((note) => !note.file && /^previous (declaration|definition)/.test(note.message));
  if (!isLibrarys || !word) return undefined;
  const isCall = (code: string, place: number) => charAfter(code, place + word.length) === '(';
  const isType = /\b(struct|class|enum|typedef)\b[^;{}()]*$/.test(codes[file]?.slice(0, at) ?? '');
  return renaming(word, codes, (code, place) => isType || isCall(code, place) === isCall(codes[file] ?? '', at));
}

/** After `using namespace std`, the program's `byte`, `size` or `array` could be either's. */
function clashWithStd({ error, file, at, word, codes }: Case): Fix | undefined {
  const name = /^reference to '(\w+)' is ambiguous/.exec(error.message)?.[1];
  const candidates = error.notes.flatMap(
    ({ message }) => /^candidate found by name lookup is '(.*)'/.exec(message)?.[1] ?? [],
  );
  const [own, ...others] = new Set(candidates.filter((candidate) => !candidate.startsWith('std::')));
  if (!name || !own || others.length > 0) return undefined;
  // `Cell ::queue::front()` would be read as one name, and a macro's text is not where the error is.
  const needsNewName = word !== name || Object.values(codes).some((code) => new RegExp(`\\b${name}\\s*::`).test(code));
  if (needsNewName) return renaming(name, codes, () => true);
  return { kind: 'clash', name, edits: [{ file, at, removes: name.length, adds: ` ::${own}` }] };
}

/** A pupil's book may have another library in mind. But in a lab she writes the language of today. */
const OF_LIBRARIES = [missingHeader, clashWithLibrary, clashWithStd];
export const FIXES = {
  lab: OF_LIBRARIES,
  program: [
    voidMain,
    implicitInt,
    loopVariable,
    temporaryByReference,
    jumpPastValue,
    oldSyntax,
    ...OF_LIBRARIES,
    undeclaredFunction,
  ],
};

// Reads what Clang and the linker print.
import type { Diagnostic, DiagnosticNote } from '../../source/diagnostic.js';
import { pathKey } from '../../source/files.js';
import type { SourceLocation } from '../../source/place.js';
import { codeOf, lineAt } from '../source/lexer.js';

/** The folder that holds the program's own files while they are compiled. */
export const SOURCES = 'src';

/** How Clang, the linker and our own disk each say that a program's globals are too large. */
export const TOO_MUCH_DATA = /output is too large|out of memory|maximum memory too small|array is too large/;

type Texts = Record<string, string>;

const REMARK =
  /^(?:(?<path>.+?):(?<line>\d+):(?<column>\d+): |wasm-ld: )?(?:fatal )?(?<kind>error|warning|note): (?<message>.*)$/gm;

/** The program's own spelling of a path that Clang gives. */
export const ownFile = (path: string, texts: Texts): string | undefined =>
  Object.keys(texts).find((file) => pathKey(`${SOURCES}/${file}`) === pathKey(path));

function remarkOf(
  { path = '', line, column, message = '' }: Record<string, string | undefined>,
  texts: Texts,
): DiagnosticNote {
  const file = ownFile(path, texts);
  if (!file) return { message };
  const bytes = new TextEncoder().encode(texts[file]?.split('\n')[Number(line) - 1]);
  const before = new TextDecoder().decode(bytes.subarray(0, Number(column) - 1));
  return { message, file, line: Number(line), column: before.length };
}

function diagnosticsIn(log: string, texts: Texts, kind: 'error' | 'warning'): Diagnostic[] {
  const errors: Diagnostic[] = [];
  let notes: DiagnosticNote[] = [];
  for (const { groups = {} } of log.matchAll(REMARK)) {
    const remark = remarkOf(groups, texts);
    if (groups.kind === 'note') notes.push(remark);
    else notes = [];
    if (groups.kind === kind) errors.push({ ...remark, notes });
  }
  // An error inside a library's template belongs to the line that used it.
  return errors.map((error) => (error.file ? error : { ...error.notes.find(({ file }) => file), ...error }));
}

export const errorsIn = (log: string, texts: Texts): Diagnostic[] => diagnosticsIn(log, texts, 'error');

/** Without the name of the flag that asks for them. A header's come once, however many files include it. */
export function unsetWarningsIn(log: string, texts: Texts): Diagnostic[] {
  const flag = / \[-W[\w-]*uninit[\w-]*\]$/;
  const found = diagnosticsIn(log, texts, 'warning').filter(({ file, message }) => file && flag.test(message));
  const byPlace = new Map(found.map((each) => [`${each.file} ${each.line} ${each.message}`, each]));
  return [...byPlace.values()].map((each) => ({ ...each, message: each.message.replace(flag, '') }));
}

function firstMention(name: string, texts: Texts): Partial<SourceLocation> {
  for (const [file, text] of Object.entries(texts)) {
    const offset = codeOf(text).search(new RegExp(`\\b${name}\\b`));
    if (offset >= 0) return { file, line: lineAt(text, offset) };
  }
  return {};
}

/** The linker knows no lines, so its errors go where the name first stands. */
export function linkErrorsIn(log: string, texts: Texts): Diagnostic[] {
  const messages = errorsIn(log, {}).map(({ message }) => message.replace(/^\S+: (?=undefined)/, ''));
  return [...new Set(messages)].map((message) => {
    const name = /symbol: (?:[^(]*\W)?(\w+)/.exec(message)?.[1];
    return { message, notes: [], ...(name ? firstMention(name, texts) : {}) };
  });
}

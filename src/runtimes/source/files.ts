import { type CodePage, decode } from './code-pages.js';
import { type Encoding, likeliestPage, readUnicode } from './encodings.js';

/** Paths, with forward slashes, to text or to the bytes that an author saved. */
export type ProgramFiles = Readonly<Record<string, string | Uint8Array>>;

export const MAX_FILES = 200;
export const MAX_BYTES = 500_000;

export const isUnit = (path: string): boolean => /\.(c|cc|cpp|cxx|c\+\+)$/i.test(path);
export const isPython = (path: string): boolean => /\.pyw?$/i.test(path);
export const isCode = (path: string): boolean =>
  isUnit(path) || isPython(path) || /\.(h|hh|hpp|hxx|inc|inl|tpp)$/i.test(path);

export const folderOf = (path: string): string => path.replace(/[^/]*$/, '');
export const nameOf = (path: string): string => path.slice(folderOf(path).length);

/** Equal for two spellings of a path that Windows takes for the same. */
export function pathKey(path: string): string {
  const parts: string[] = [];
  for (const part of path.toLowerCase().split(/[\\/]/)) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

export interface DecodedFiles {
  /** Each file of code. */
  texts: Record<string, string>;
  /** Of those that came as bytes. */
  encodings: Record<string, Encoding>;
  /** The page of those that are not in Unicode, if there are any. */
  savedIn?: CodePage;
}

/** DOS editors ended a file with Ctrl+Z. */
const plain = (text: string) => text.replace(/\r\n?/g, '\n').replace(/^\ufeff|\cZ[^]*/g, '');

export function readFiles(files: ProgramFiles, chosenPage?: CodePage): DecodedFiles {
  const reading: DecodedFiles = { texts: {}, encodings: {} };
  const inPage: [string, Uint8Array][] = [];
  for (const [path, content] of Object.entries(files).filter(([path]) => isCode(path))) {
    const read = typeof content === 'string' ? { text: content, encoding: undefined } : readUnicode(content);
    reading.texts[path] = plain(read?.text ?? '');
    if (read?.encoding) reading.encodings[path] = read.encoding;
    if (!read) inPage.push([path, content as Uint8Array]);
  }
  for (const [path, bytes] of inPage) {
    reading.savedIn ??= chosenPage ?? likeliestPage(inPage.map(([, each]) => each));
    reading.texts[path] = plain(decode(bytes, reading.savedIn));
    reading.encodings[path] = reading.savedIn;
  }
  return reading;
}

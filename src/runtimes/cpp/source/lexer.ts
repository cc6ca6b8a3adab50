// Tells code from comments and literals. Nothing here moves a line, so Clang's line numbers are the author's.
import { type CodePage, encode, UTF_8 } from '../../source/code-pages.js';

const INCLUDE = /(?<include>^[ \t]*#[ \t]*include[ \t]*[<"][^>"\n]*[>"])/;
const COMMENT = /(?<comment>\/\/(?:\\\n|[^\n])*|\/\*[^]*?\*\/)/;
const RAW = /\b(?<rawPrefix>u8|[uUL])?R"(?<fence>[^(\s]*)\((?<raw>[^]*?)\)\k<fence>"/;
const QUOTED = /(?:\b(?<prefix>u8|[uUL]))?(?<quoted>"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')/;
const PIECE = new RegExp([INCLUDE, COMMENT, RAW, QUOTED].map(({ source }) => source).join('|'), 'gm');

type Piece = Partial<Record<'include' | 'comment' | 'rawPrefix' | 'raw' | 'prefix' | 'quoted', string>>;

const replacePieces = (text: string, replace: (whole: string, piece: Piece) => string) =>
  text.replace(PIECE, (whole, ...rest: unknown[]) => replace(whole, rest.at(-1) as Piece));

const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** The text with blanks for its comments, literals and includes. Everything else keeps its place. */
export const codeOf = (text: string): string => replacePieces(text, blank);

const piecesIn = (text: string): Piece[] => Array.from(text.matchAll(PIECE), ({ groups }) => groups ?? {});

/** `\u25a0` is ■. */
const withCharacters = (quoted: string) =>
  quoted.replace(/\\\\|\\u(\p{AHex}{4})/gu, (whole, hex?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : whole,
  );

export const literalsIn = (text: string): string[] =>
  piecesIn(text).flatMap(({ raw, quoted }) => raw ?? (quoted ? withCharacters(quoted) : []));

/** What each #include names, with forward slashes. */
export const includesIn = (text: string): string[] =>
  piecesIn(text).flatMap(({ include }) => include?.replace(/^.*?[<"]|[>"]$/g, '').replace(/\\+/g, '/') ?? []);

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

function inOctal(quoted: string, page: CodePage): string {
  const escape = (byte: number) => `\\${byte.toString(8).padStart(3, '0')}`;
  return withCharacters(quoted).replace(/\\[\0-\x7f]|\\?([^\0-\x7f])/gu, (whole, char?: string) =>
    char ? Array.from(encode(char, page), escape).join('') : whole,
  );
}

/** A backslash at the end of each line carries the literal on to the next. */
const quote = (raw: string) => `"${raw.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n\\\n')}"`;

/** Microsoft's printf has its own word for `long long`, and its wprintf takes `%s` for wide text. */
function withStandardFormats(literal: string, isWide: boolean): string {
  const narrow = literal.replace(/(%[-+\d]*)I64/g, '$1ll');
  return isWide ? narrow.replace(/(%[-\d.]*)([sc])/g, '$1l$2') : narrow;
}

/** Clang's literals are always UTF-8. A program may count on ■ being two bytes, so they are spelt in its own page. */
export function forClang(text: string, page: CodePage): string {
  return replacePieces(text, (whole, { include, comment, raw, rawPrefix, prefix }) => {
    if (include) return include.replace(/\\+/g, '/');
    if (comment) return comment.replace(/[^\0-\x7f]/g, ' ');
    if (raw !== undefined) return page === UTF_8 || rawPrefix ? whole : inOctal(quote(raw), page);
    const standard = withStandardFormats(whole, prefix === 'L');
    return page === UTF_8 || prefix ? standard : inOctal(standard, page);
  });
}

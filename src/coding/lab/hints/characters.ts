// Characters that come from a word processor, a web page or a Chinese keyboard, and look like the right ones.
import type { LabKey } from '../../../i18n/messages/lab.js';
import type { Thrown } from '../../../runtimes/protocol.js';
import type { Hint } from '../grading/test-failure.js';
import { text } from '../grading/text.js';
import { bareLines, matchesOf, type PupilSource } from './source.js';

interface Kind {
  name: LabKey;
  pattern: RegExp;
  plain(char: string): string;
  /** JavaScript takes these for spaces. */
  isSpace?: boolean;
}

const SIGNS: Record<string, string> = {
  '−': '-',
  '–': '-',
  '—': '-',
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
};
const CHINESE_MARKS: Record<string, string> = { '。': '.', '【': '[', '】': ']', '《': '<', '》': '>' };

const KINDS: Kind[] = [
  { name: 'charNoBreakSpace', pattern: /[\u00a0\u202f]/, plain: () => ' ', isSpace: true },
  { name: 'charOddSpace', pattern: /[\u2000-\u200a\u3000]/, plain: () => ' ', isSpace: true },
  { name: 'charInvisible', pattern: /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/, plain: () => '' },
  { name: 'charFullWidth', pattern: /[！-／：-＠［-＾｛-～]/, plain: (char) => char.normalize('NFKC') },
  { name: 'charFullWidth', pattern: /[。【】《》]/, plain: (char) => CHINESE_MARKS[char] ?? char },
  { name: 'charCurlyQuote', pattern: /[“”„«»]/, plain: () => '"' },
  { name: 'charCurlyQuote', pattern: /[‘’]/, plain: () => "'" },
  { name: 'charPrintedSign', pattern: /[−–—×÷≤≥≠]/, plain: (char) => SIGNS[char] ?? char },
];

const codeOf = (char: string) => `U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;

function strangeCharacters(source: PupilSource, line: number): Hint | undefined {
  const kinds = KINDS.filter(({ isSpace }) => !isSpace || source.language === 'python');
  const found = kinds.flatMap((kind) => matchesOf(kind.pattern, source).map((place) => ({ ...place, kind })));
  const blamed = found.find((each) => each.line === line);
  if (!blamed) return undefined;

  const lines = source.code.split('\n').map((each) => each.split(''));
  for (const { line: number, columns, kind, match } of found)
    lines[number - 1]?.splice(columns[0], 1, kind.plain(match[0]));
  const [char] = blamed.match;
  const name = text(blamed.kind.name, { char, plain: blamed.kind.plain(char) });
  return {
    text: text('hintCharacter', { line, name, code: codeOf(char) }),
    marks: found,
    fixed: lines.map((each) => each.join('')).join('\n'),
  };
}

/** How many lines are indented in a way that the line before does not allow. */
function badIndents(source: PupilSource): number {
  const lines = bareLines(source).filter((line) => line.trim());
  const indentOf = (line: string) => line.search(/\S/);
  const isBad = (line: string, place: number) => {
    const before = lines[place - 1] ?? 'start';
    return before.trimEnd().endsWith(':') !== indentOf(line) > indentOf(before);
  };
  return lines.filter(isBad).length;
}

/** The editor draws a tab four columns wide, but where the code came from it may have been eight. */
function tabsAmongSpaces(source: PupilSource, line: number): Hint | undefined {
  const tabs = matchesOf(/^ *\t\s*(?=\S)/, source);
  const hasSpaces = matchesOf(/^\t* +\S/, source).length > 0;
  const blamed = tabs.find((each) => each.line === line) ?? tabs[0];
  if (!blamed || !hasSpaces) return undefined;

  const expand = (indent: string, width: number) =>
    [...indent].reduce((spaces, char) => spaces + ' '.repeat(char === '\t' ? width - (spaces.length % width) : 1), '');
  const withWidth = (width: number) => source.code.replace(/^[ \t]+/gm, (indent) => expand(indent, width));
  const faultsIn = (code: string) => badIndents({ ...source, code });
  const [narrow, wide] = [withWidth(4), withWidth(8)];
  const fixed = faultsIn(wide) < faultsIn(narrow) ? wide : narrow;
  return { text: text('hintTab', { line: blamed.line }), marks: tabs, fixed };
}

/** The character behind a syntax error, if there is one. */
export function characterHint(source: PupilSource, { type, line }: Thrown): Hint | undefined {
  const isIndent = type === 'TabError' || type === 'IndentationError';
  if (!line || (type !== 'SyntaxError' && type !== 'CompileError' && !isIndent)) return undefined;
  return strangeCharacters(source, line) ?? (isIndent ? tabsAmongSpaces(source, line) : undefined);
}

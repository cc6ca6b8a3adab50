import type { CodeLanguage } from '../../../runtimes/languages.js';
import type { Mark } from '../../editor/mark.js';

/** A pupil's program. */
export interface Source {
  code: string;
  language: CodeLanguage;
}

const QUOTED = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const NOT_CODE: Record<CodeLanguage, RegExp> = {
  javascript: RegExp(`//.*|/\\*[^]*?\\*/|\`[^\`]*\`|${QUOTED}`, 'g'),
  cpp: RegExp(`//.*|/\\*[^]*?\\*/|${QUOTED}`, 'g'),
  python: RegExp(`#.*|"""[^]*?"""|'''[^]*?'''|${QUOTED}`, 'g'),
};

/** The lines with spaces in place of comments and strings, so that all the rest keeps its column. */
export const bareLines = ({ code, language }: Source): string[] =>
  code.replace(NOT_CODE[language], (passage) => passage.replace(/./g, ' ')).split('\n');

export interface Sighting extends Required<Mark> {
  match: RegExpMatchArray;
}

/** Every place where the code itself has this pattern. */
export function sightingsOf(pattern: RegExp, source: Source): Sighting[] {
  return bareLines(source).flatMap((line, place) =>
    Array.from(line.matchAll(RegExp(pattern, `${pattern.flags}g`)), (match): Sighting => {
      return { line: place + 1, columns: [match.index, match.index + match[0].length], match };
    }),
  );
}

/** What the pattern's first group holds, wherever the code has the pattern. */
export const namesAt = (pattern: RegExp, source: Source): string[] =>
  sightingsOf(pattern, source).map(({ match }) => match[1] ?? '');

const METHOD: Record<CodeLanguage, RegExp> = {
  javascript: /^\s+(?!(?:if|for|while|switch|catch)\b)([\w$]+)\s*\([^()]*\)\s*\{/,
  python: /^\s+def\s+(\w+)/,
  cpp: /^\s+(?!else\b)[\w:<>&*]+\s+(\w+)\s*\([^()]*\)\s*(?:const\s*)?\{/,
};

export const methodsIn = (source: Source): string[] => namesAt(METHOD[source.language], source);

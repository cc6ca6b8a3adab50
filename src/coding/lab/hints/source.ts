import type { LabLanguage } from '../../../runtimes/languages.js';
import type { CodeMark } from '../../editor/mark.js';

/** A pupil's program. */
export interface PupilSource {
  code: string;
  language: LabLanguage;
}

const QUOTED = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const NOT_CODE: Record<LabLanguage, RegExp> = {
  javascript: RegExp(`//.*|/\\*[^]*?\\*/|\`[^\`]*\`|${QUOTED}`, 'g'),
  cpp: RegExp(`//.*|/\\*[^]*?\\*/|${QUOTED}`, 'g'),
  python: RegExp(`#.*|"""[^]*?"""|'''[^]*?'''|${QUOTED}`, 'g'),
};

/** The lines with spaces in place of comments and strings, so that all the rest keeps its column. */
export const bareLines = ({ code, language }: PupilSource): string[] =>
  code.replace(NOT_CODE[language], (passage) => passage.replace(/./g, ' ')).split('\n');

export interface SourceMatch extends Required<CodeMark> {
  match: RegExpMatchArray;
}

/** Every place where the code itself has this pattern. */
export function matchesOf(pattern: RegExp, source: PupilSource): SourceMatch[] {
  return bareLines(source).flatMap((line, place) =>
    Array.from(line.matchAll(RegExp(pattern, `${pattern.flags}g`)), (match): SourceMatch => {
      return { line: place + 1, columns: [match.index, match.index + match[0].length], match };
    }),
  );
}

/** What the pattern's first group holds, wherever the code has the pattern. */
export const namesAt = (pattern: RegExp, source: PupilSource): string[] =>
  matchesOf(pattern, source).map(({ match }) => match[1] ?? '');

const METHOD: Record<LabLanguage, RegExp> = {
  javascript: /^\s+(?!(?:if|for|while|switch|catch)\b)([\w$]+)\s*\([^()]*\)\s*\{/,
  python: /^\s+def\s+(\w+)/,
  cpp: /^\s+(?!else\b)[\w:<>&*]+\s+(\w+)\s*\([^()]*\)\s*(?:const\s*)?\{/,
};

export const methodsIn = (source: PupilSource): string[] => namesAt(METHOD[source.language], source);

// Code that hardly ever means what its author meant.
import type { LabKey } from '../../../i18n/messages/lab.js';
import type { LabLanguage } from '../../../runtimes/languages.js';
import type { Hint } from '../grading/test-failure.js';
import { hint } from './hint.js';
import { bareLines, matchesOf, methodsIn, type PupilSource } from './source.js';

type CodeMistake = (source: PupilSource) => Hint | undefined;

/** A hint that marks the first place with this pattern, if there is one. */
export function slipHint(key: LabKey, pattern: RegExp, source: PupilSource): Hint | undefined {
  const [place] = matchesOf(pattern, source);
  return place && { ...hint(key), marks: [place] };
}

const wherever =
  (key: LabKey, pattern: RegExp): CodeMistake =>
  (source) =>
    slipHint(key, pattern, source);

/** `[a, b] = [b, a]` becomes an index of whatever ended the line before. */
const swapAfterOpenLine: CodeMistake = (source) => {
  const lines = bareLines(source);
  const place = matchesOf(/^\s*\[.*\]\s*=(?!=)/, source).find(({ line }) => {
    const before = lines.slice(0, line - 1).findLast((each) => each.trim()) ?? '';
    return /[\w)\]]\s*$/.test(before) && !/^[\s}]*(if|else|for|while)\b/.test(before);
  });
  return place && { ...hint('hintSemicolon'), marks: [place] };
};

/** The evidence is in a comment, so this one reads the code as it was typed. */
const commentForDivision: CodeMistake = ({ code }) => {
  const place = code.split('\n').findIndex((line) => /^[^/]*\w\s*\/\/\s*cols\s*($|[\]);,])/.test(line));
  return place < 0 ? undefined : { ...hint('hintComment'), marks: [{ line: place + 1 }] };
};

const uncalledMethod: CodeMistake = (source) => {
  // A property is rightly used without brackets, and so is a field that shares a method's name.
  const isAmbiguous = (name: string) => matchesOf(RegExp(`@property|\\.${name}\\s*=(?!=)`), source).length > 0;
  const methods = methodsIn(source).filter((name) => /^\w+$/.test(name) && !isAmbiguous(name));
  const place = matchesOf(/\b(?:this|self)\.(\w+)\b(?!\s*[(.])/, source).find(({ match }) =>
    methods.includes(match[1] ?? ''),
  );
  return place && { ...hint('hintCall', { name: place.match[1] }), marks: [place] };
};

// Where a pattern has a run of spaces, a string has stood.
const SLIPS: Record<LabLanguage, CodeMistake[]> = {
  javascript: [
    wherever('hintEquals', /\bif\s*\([\w$.#[\]\s]+=(?![=>])/),
    wherever('hintLast', /[\w\]]\[-1\]/),
    wherever('hintEachSide', /== {3,}\|\| {3,}\)/),
    swapAfterOpenLine,
    commentForDivision,
    uncalledMethod,
  ],
  cpp: [
    wherever('hintEquals', /\bif\s*\([\w.[\]\s]+=(?!=)/),
    wherever('hintEachSide', /== {3,}\|\| {3,}\)/),
    wherever('hintByReference', /\bshuffle\s*\(\s*(std::)?vector<int>\s+\w/),
  ],
  python: [
    wherever('hintIncrement', /^\s*(\+\+|--)\w/),
    wherever('hintAllocate', /\[\]\s*\*/),
    wherever('hintEachSide', /== {3,}or {3,}[:)]/),
    uncalledMethod,
  ],
};

/** A slip that would spoil any exercise. */
export const anySlip: CodeMistake = (source) => SLIPS[source.language].map((slip) => slip(source)).find(Boolean);

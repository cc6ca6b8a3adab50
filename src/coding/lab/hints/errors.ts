// From an error to its cause. Each rule wants evidence in the error and, where that is not enough, on its line.
import type { LabKey } from '../../../i18n/messages/lab.js';
import type { LabLanguage } from '../../../runtimes/languages.js';
import type { LabReply, Misuse, Thrown } from '../../../runtimes/protocol.js';
import type { Hint } from '../grading/test-failure.js';
import { characterHint } from './characters.js';
import { hint } from './hint.js';
import { nameHint } from './names.js';
import { bareLines, matchesOf, type PupilSource } from './source.js';

/** The named groups of both patterns fill the hint. */
type Rule = [hint: LabKey, inError: RegExp, onLine?: RegExp];

const RULES: Record<LabLanguage, Rule[]> = {
  python: [
    ['hintIncrement', /^SyntaxError/, /[\w\]](\+\+|--)\s*($|[\]);%])/],
    ['hintElif', /^SyntaxError/, /^\s*else\s+if\b/],
    ['hintLogicWords', /^SyntaxError/, /&&|\|\||!(?!=)/],
    ['hintEquals', /^SyntaxError/, /^\s*(if|elif|while)\b[^=]*[^=!<>:]=(?!=)/],
    ['hintColon', /^SyntaxError: expected ':'/, /^[^:]*$/],
    ['hintBracket', /^SyntaxError: .*(never closed|unmatched|does not match)/],
    ['hintIndent', /^IndentationError/],
    ['hintSelf', /^NameError: name 'self'|positional arguments? but/, /^\s+def \w+\((?!self\b)/],
    ['hintInit', /^TypeError: \w+\(\) takes no arguments/],
    ['hintSquare', /^TypeError: 'list' object is not callable/, /\.(?<name>\w+)\((?!\))/],
    ['hintLengthOf', /^TypeError: unsupported operand.* for %: 'int' and 'list'/],
    ['hintWholeDivision', /^TypeError: .*(indices must be integers.* float|'float' object cannot be interpreted)/],
    ['hintDrawing', /^AttributeError: 'function' object has no attribute/, /\brandom\.\w/],
    ['hintDictionary', /^AttributeError: 'dict' object has no attribute '(?<name>body|food|cols|rows|direction|x|y)'/],
    [
      'hintNoField',
      /^AttributeError: '(?!NoneType)[A-Z]\w*' object has no attribute '(?<name>\w+)'/,
      /\bself\.\w+\b(?!\()/,
    ],
    ['hintRaise', /^TypeError: exceptions must derive/, /\braise\s*$/],
    ['hintMemory', /^MemoryError/],
    ['hintImport', /^ModuleNotFoundError|^ImportError: attempted relative/],
    ['hintRecursion', /^RecursionError/],
  ],
  cpp: [
    ['hintPublic', /^SignatureError: .*private/],
    ['hintSignature', /^SignatureError/],
    ['hintEndOfStatement', /^CompileError: expected ';'/],
    ['hintBracket', /^CompileError: (expected '[)}\]]'|extraneous closing)/],
    ['hintNullText', /^CompileError: null passed/, /\breturn\b/],
    ['hintStd', /^CompileError: .*did you mean 'std::/],
    [
      'hintSingleQuotes',
      /^CompileError: .*(comparison between pointer and integer|of type 'char' with an lvalue of type 'const char\[2\]')/,
    ],
    [
      'hintCall',
      /^CompileError: reference to non-static member function must be called/,
      /\b(?<name>size|head|tail|dequeue|back|front)\b(?!\s*\()/,
    ],
    ['hintLengthOf', /^CompileError: invalid operands .*'int' and '.*vector/, /%/],
    ['hintImport', /^CompileError: .*file not found/],
    ['hintNoReturn', /^Crash: no return value/],
    ['hintRecursion', /^Crash: stack overflow/],
    ['hintMemory', /^Crash: out of memory/],
  ],
  javascript: [
    ['hintImport', /^SyntaxError/, /^\s*import\b/],
    ['hintNoPage', /^ReferenceError: .*\b(document|window|localStorage)\b/],
    ['hintRecursion', /call stack size|too much recursion/],
  ],
};

const MISUSES: Record<Misuse, LabKey> = {
  random: 'hintDrawing',
  draws: 'hintDrawsForEver',
  steps: 'hintEndless',
  cell: 'hintCellPair',
  emptySnake: 'hintEmptySnake',
  place: 'hintPlace',
  character: 'hintOneCharacter',
  input: 'hintInput',
  import: 'hintImport',
};

/** JavaScript's message does not say which field was at fault, but the object does. */
function fieldHint(error: string, line: string, fields: LabReply['fields']): Hint | undefined {
  const isArray = (name?: string) => fields.some(([field, held]) => field === name && Array.isArray(held));
  const usedWith = (pattern: RegExp) => Array.from(line.matchAll(pattern), ([, name]) => name);
  const called = usedWith(/\bthis\.(\w+)\(/g).find(isArray);
  if (called && error.includes('not a function')) return hint('hintSquare', { name: called });
  const indexed = usedWith(/\bthis\.(\w+)\[/g).find((name) => !isArray(name));
  return indexed && /^TypeError: .*undefined/.test(error) ? hint('hintNoField', { name: indexed }) : undefined;
}

function ruledHint(language: LabLanguage, error: string, line: string): Hint | undefined {
  for (const [key, inError, onLine = /^/] of RULES[language]) {
    const [first, second] = [inError.exec(error), onLine.exec(line)];
    if (first && second) return hint(key, { ...second.groups, ...first.groups });
  }
  return undefined;
}

/** `ownHint` is the exercise's. It outranks only what is true of any index that is out of range. */
export function errorHint(
  source: PupilSource,
  thrown: Thrown,
  fields: LabReply['fields'],
  ownHint?: Hint,
): Hint | undefined {
  if (thrown.misuse === 'random' && thrown.message === 'random(0)') return hint('hintEmptyDraw');
  if (thrown.misuse) return hint(MISUSES[thrown.misuse]);
  const error = `${thrown.type}: ${thrown.message}`;
  const line = bareLines(source)[(thrown.line ?? 0) - 1] ?? '';
  return (
    characterHint(source, thrown) ??
    ruledHint(source.language, error, line) ??
    nameHint(source, error) ??
    fieldHint(error, line, fields) ??
    ownHint ??
    (/^(IndexError: .*|Crash: )index out of range/.test(error) ? hint('hintPastEnd') : undefined)
  );
}

/** Safari does not say which line called a tool. If only one does, it is that one. */
export function lineOf({ line, misuse, message }: Thrown, source: PupilSource): number | undefined {
  if (line || !misuse) return line;
  const [only, another] = matchesOf(RegExp(`\\b${/^\w+/.exec(message)?.[0]}\\(`), source);
  return another ? undefined : only?.line;
}

/** Whether an error is a slip of the pupil's, rather than her way of refusing a call. */
export function isSlip({ type, message, line }: Thrown, source: PupilSource): boolean {
  if (/^(Name|UnboundLocal|Reference|Attribute|Signature)Error$|^Crash$/.test(type)) return true;
  if (/must derive from|is not a constructor/.test(message)) return true;
  const isMeant = /\b(raise|throw|assert)\b/.test(bareLines(source)[(line ?? 0) - 1] ?? '');
  return !isMeant && /^(Type|ZeroDivision|Recursion|Internal|Range)Error$/.test(type);
}

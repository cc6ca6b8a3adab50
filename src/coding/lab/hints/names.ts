// Why a name has no value: one that the pupil's code used, or one that the lab looked for.
import type { LabLanguage } from '../../../runtimes/languages.js';
import type { LabReply } from '../../../runtimes/protocol.js';
import type { Hint } from '../grading/test-failure.js';
import { hint } from './hint.js';
import { methodsIn, namesAt, type PupilSource } from './source.js';

/** Words of other languages, and what this one says instead. */
const FOREIGN: Record<LabLanguage, Record<string, string>> = {
  python: { null: 'None', undefined: 'None', none: 'None', true: 'True', false: 'False', this: 'self', Math: 'math' },
  javascript: {
    None: 'null',
    True: 'true',
    False: 'false',
    print: 'console.log',
    len: '.length',
    int: 'Math.floor',
    Exception: 'Error',
  },
  cpp: { null: '""', None: '""', undefined: '""', True: 'true', False: 'false', print: 'cout <<', len: '.size()' },
};
const OWNER: Record<LabLanguage, string> = { python: 'self', javascript: 'this', cpp: 'this' };

const UNKNOWN_NAME =
  /^(?:(?:Name|UnboundLocal|Reference)Error: |CompileError: use of undeclared )(?:.*?'([\w$]+)'|.*variable: ([\w$]+)|([\w$]+) is not defined)/;
const FIELD = /\b(?:this|self)\.([\w$]+)/;
const CONSTRUCTORS_PARAMETER = /\b(?:constructor\s*\(|__init__\s*\(\s*self\s*,)\s*([\w$]+)/;
const ASSIGNED = /(?:^|[^.\w$])([\w$]+)\s*=(?![=>])/;
const AT_TOP_LEVEL =
  /^(?:export\s+(?:default\s+)?)?(?:class|struct|def|function|const|let|var|void|int|bool|string|(?:pair|vector)<.*?>)\s+([\w$]+)/;

export function nameHint(source: PupilSource, error: string): Hint | undefined {
  const name = UNKNOWN_NAME.exec(error)?.slice(1).find(Boolean);
  if (!name) return undefined;
  const { language } = source;
  const words = { name, owner: OWNER[language] };
  const isAt = (pattern: RegExp) => namesAt(pattern, source).includes(name);

  if (Object.hasOwn(FOREIGN[language], name)) return hint('hintForeign', { name, own: FOREIGN[language][name] });
  if (language === 'cpp') return hint('hintUndeclared', words);
  if (name === 'self' && methodsIn(source).length > 0) return hint('hintSelf');
  if (isAt(FIELD) || methodsIn(source).includes(name)) return hint('hintOwner', words);
  if (isAt(CONSTRUCTORS_PARAMETER)) return hint('hintKeep', words);
  // A name that gets a value somewhere is not misspelt.
  return isAt(ASSIGNED) ? undefined : hint('hintName', words);
}

/** `Index`, `getIndex` and `my_index` are meant as `index`. `drawCell` may be anything. */
const isMeantAs = (name: string, other: string) =>
  other !== name && RegExp(`^_*(get|my|to)?_?${name}_*$`, 'i').test(other);

/** For a function that is not there. */
export function missingHint(source: PupilSource, name: string): Hint | undefined {
  const topLevel = namesAt(AT_TOP_LEVEL, source);
  if (topLevel.includes(name)) return hint('hintReplaced', { name });
  if (methodsIn(source).includes(name)) return hint('hintInside', { name });
  const other = topLevel.find((each) => isMeantAs(name, each));
  return other ? hint('hintRename', { other, name }) : undefined;
}

/** For a method that an object with these fields does not have. */
export function missingMethodHint(source: PupilSource, name: string, fields: LabReply['fields']): Hint | undefined {
  if (fields.some(([field]) => field === name))
    return methodsIn(source).includes(name) ? hint('hintShadow') : undefined;
  return namesAt(AT_TOP_LEVEL, source).includes(name) ? hint('hintOutside', { name }) : undefined;
}

import type { Names } from '../../i18n/phrase.js';
import type { CodeLanguage } from '../../core/input/look.js';
import { startOf, type Convention } from '../../core/structures/convention.js';
import { ahead, formulasOf, plus, VARIABLE } from '../../ui/views/formulas.js';

/** How each language writes a private field, a test for equality, and "and". */
const DIALECTS: Record<CodeLanguage, [field: string, equals: string, and: string]> = {
  pseudocode: ['', '=', 'and'],
  python: ['self._', '==', 'and'],
  cpp: ['', '==', '&&'],
  javascript: ['this.#', '===', '&&'],
};

/** What a listing's `$` names stand for in one convention. */
function formulasFor(convention: Convention): Record<string, string> {
  const { marks, tells, base } = convention;
  const isBefore = marks === 'before';
  const lastSlot = plus('n', base - 1);
  const [front, rear] = startOf(convention, Infinity);
  return {
    ...formulasOf(convention),
    startPk: `${front + base}`,
    startKk: rear === Infinity ? lastSlot : `${rear + base}`,
    nextPk: ahead(convention, 'pk'),
    nextKk: ahead(convention, 'kk'),
    first: isBefore ? ahead(convention, 'pk') : 'pk',
    nth: ahead(convention, 'pk + i', Number(isBefore)),
    grownPk: isBefore ? lastSlot : `${base}`,
    stored: tells,
    added: tells === 'count' ? 'count + 1' : '1',
    removed: tells === 'count' ? 'count - 1' : '0',
    base: `${base}`,
    room: base ? '(n + 1)' : 'n',
    // These two are the ends of sums: slot 0 goes unused where slots count from 1.
    shift: plus('', base),
    past: plus('', marks === 'next' ? base : base - 1),
  };
}

/** The same in one language, with the teacher's names for the pointers. */
export function blanksFor(convention: Convention, language: CodeLanguage, names: Names): Record<string, string> {
  const [field, equals, and] = DIALECTS[language];
  const nameOf = (word: string) => field + (word === 'pk' || word === 'kk' ? names[word] : word);
  const spelled = (formula: string) => formula.replace('and', and).replaceAll('==', equals).replace(VARIABLE, nameOf);
  return Object.fromEntries(Object.entries(formulasFor(convention)).map(([name, text]) => [name, spelled(text)]));
}

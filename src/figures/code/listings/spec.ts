// All that a listing depends on.
import type { CodeLanguage } from '../../../core/input/look.js';
import type { Settings } from '../../../core/input/options.js';
import { type Convention, conventionOf, startOf, USUAL, wordsFor } from '../../../core/structures/convention.js';
import type { Overflow, Storage } from '../../../core/structures/queue.js';
import type { Names } from '../../../i18n/phrase.js';
import type { QueueMoment } from '../../../ui/frames/frame.js';
import { ahead, formulasOf, plus, VARIABLE } from '../../../ui/views/formulas.js';

export type Formulas = ReturnType<typeof formulasFor>;

export interface QueueSpec extends Convention {
  storage: Storage['name'];
  capacity: number;
  overflow?: Overflow;
  /** Whether it is the queue that the lessons teach, whose size is worked out without `%`. */
  isUsual: boolean;
  /** A queue alone can be peeked at, and dequeued while empty. A snake's never is. */
  isAlone: boolean;
  bug: Settings['bug'];
  /** Spelled in the listing's language. */
  formulas: Formulas;
}

export interface GameSpec extends Pick<Settings, 'preset' | 'bug' | 'collision' | 'paint' | 'placement'> {
  cols: number;
  rows: number;
  queue: QueueSpec;
}

/** A convention's variables and arithmetic, as `views/formulas.ts` spells them. */
function formulasFor(convention: Convention) {
  const { marks, fullTest, base } = convention;
  const isBefore = marks === 'before';
  const lastSlot = plus('n', base - 1);
  const [front, rear] = startOf(convention, Infinity);
  return {
    ...formulasOf(convention),
    pk: 'pk',
    kk: 'kk',
    startPk: `${front + base}`,
    startKk: rear === Infinity ? lastSlot : `${rear + base}`,
    nextPk: ahead(convention, 'pk'),
    nextKk: ahead(convention, 'kk'),
    /** The slots of the front item, and of the one that has `i` others ahead of it. */
    first: isBefore ? ahead(convention, 'pk') : 'pk',
    nth: ahead(convention, 'pk + i', Number(isBefore)),
    /** The count or the flag, and its values after an enqueue and after a dequeue. */
    stored: `${fullTest}`,
    added: fullTest === 'count' ? 'count + 1' : '1',
    removed: fullTest === 'count' ? 'count - 1' : '0',
    base: `${base}`,
    /** The end of a sum. Where slots count from 1, the array's slot 0 goes unused. */
    plusBase: plus('', base),
    /** Once the array has been doubled: the front, and the end of the sum that takes the size to the rear. */
    grownPk: isBefore ? lastSlot : `${base}`,
    toRear: plus('', marks === 'next' ? base : base - 1),
  };
}

/** How each language writes a private field, a test for equality, and "and". */
const SYNTAX: Record<CodeLanguage, { field: string; equals: string; and: string }> = {
  pseudocode: { field: '', equals: '=', and: 'and' },
  python: { field: 'self._', equals: '==', and: 'and' },
  cpp: { field: '', equals: '==', and: '&&' },
  javascript: { field: 'this.#', equals: '===', and: '&&' },
};

function spelled(formulas: Formulas, language: CodeLanguage, names: Names): Formulas {
  const { field, equals, and } = SYNTAX[language];
  const nameOf = (word: string) => field + (word === 'pk' || word === 'kk' ? names[word] : word);
  const spell = (formula: string) => formula.replace('and', and).replaceAll('==', equals).replace(VARIABLE, nameOf);
  return Object.fromEntries(Object.entries(formulas).map(([name, text]) => [name, spell(text)])) as Formulas;
}

/** `names` must be legal in code. */
export function queueSpec(frame: QueueMoment, language: CodeLanguage, names: Names): QueueSpec {
  const { storage, overflow, convention = conventionOf() } = frame.queue;
  const settings = frame.kind === 'game' ? frame.game.settings : undefined;
  return {
    ...convention,
    storage: storage.name,
    capacity: frame.kind === 'standalone' ? frame.capacity : (settings?.capacity ?? 16),
    overflow,
    isUsual: wordsFor(convention) === USUAL,
    isAlone: !settings,
    bug: settings?.bug ?? 'none',
    formulas: spelled(formulasFor(convention), language, names),
  };
}

export const hasCountOrFlag = ({ fullTest }: QueueSpec): boolean => fullTest === 'count' || fullTest === 'flag';

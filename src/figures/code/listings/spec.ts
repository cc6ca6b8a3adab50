// All that a queue's listing, or a game's, depends on.
import type { CodeLanguage } from '../../../core/input/look.js';
import type { Settings } from '../../../core/input/options.js';
import { DEFAULT_CAPACITY } from '../../../core/programs/classroom.js';
import {
  type Convention,
  conventionOf,
  frontIsBefore,
  hasRear,
  rearIsFree,
  startOf,
  USUAL,
  wordsFor,
} from '../../../core/structures/convention.js';
import { isInArray, type Overflow } from '../../../core/structures/queue.js';
import type { QueueMoment } from '../../../ui/frames/frame.js';
import { ahead, behind, formulasOf, plus } from '../../../ui/views/formulas.js';
import type { ListingOptions } from '../listing.js';
import { SYNTAXES } from './languages/all.js';
import type { Syntax } from './syntax.js';

type Formulas = ReturnType<typeof formulasFor>;

export interface QueueSpec extends Convention {
  storage: Settings['structure'];
  capacity: number;
  /** The cells of a game's board. */
  cells: number;
  overflow?: Overflow;
  hasBothEnds: boolean;
  /** Whether it is the queue that the lessons teach, whose size is worked out without `%`. */
  isUsual: boolean;
  /** A queue alone can be peeked at, and dequeued while empty. A snake's never is. */
  isAlone: boolean;
  bug: Settings['bug'];
  formulas: Formulas;
  language: CodeLanguage;
  syntax: Syntax;
}

export interface GameSpec extends Pick<Settings, 'preset' | 'bug' | 'collision' | 'paint' | 'placement'> {
  cols: number;
  rows: number;
  queue: QueueSpec;
}

/** A convention's variables and arithmetic, as `views/formulas.ts` spells them. */
function formulasFor(convention: Convention) {
  const { fullTest, base } = convention;
  const isBefore = frontIsBefore(convention);
  const lastSlot = plus('n', base - 1);
  const [front, rear] = startOf(convention, Infinity).map((slot) => (slot === Infinity ? lastSlot : `${slot + base}`));
  return {
    ...formulasOf(convention),
    pk: 'pk',
    kk: 'kk',
    startPk: `${front}`,
    startKk: `${rear}`,
    nextPk: ahead(convention, 'pk'),
    nextKk: ahead(convention, 'kk'),
    backPk: behind(convention, 'pk'),
    backKk: behind(convention, 'kk'),
    /** The slots of the front item, and of the one that has `i` others ahead of it. */
    first: isBefore ? ahead(convention, 'pk') : 'pk',
    nth: ahead(convention, 'pk + i', Number(isBefore)),
    /** The slots that `enqueue` writes and `removeLast` reads. */
    written: hasRear(convention) ? 'kk' : ahead(convention, 'pk + count', 0),
    final: hasRear(convention) ? 'kk' : ahead(convention, 'pk + count', -1),
    /** The count or the flag, and its values after an item has come and after one has gone. */
    stored: `${fullTest}`,
    added: fullTest === 'count' ? 'count + 1' : '1',
    removed: fullTest === 'count' ? 'count - 1' : '0',
    base: `${base}`,
    lastSlot,
    /** The end of a sum. Where slots count from 1, the array's slot 0 goes unused. */
    plusBase: plus('', base),
    /** Once the items are in a new array: the front, and the end of the sum that takes the size to the rear. */
    grownPk: isBefore ? lastSlot : `${base}`,
    toRear: plus('', rearIsFree(convention) ? base : base - 1),
  };
}

const FIELDS = ['pk', 'kk', 'n', 'count', 'flag', 'slots', 'length'];

const ALIASES = { isEmpty: 'queue is empty', isFull: 'queue is full' };

export function queueSpec(frame: QueueMoment, { language, names, t }: ListingOptions): QueueSpec {
  const { storage, overflow, convention = conventionOf(), hasBothEnds = false } = frame.queue;
  const settings = frame.kind === 'game' ? frame.game.settings : undefined;
  const start = frame.kind === 'standalone' && isInArray(frame.start) ? frame.start : undefined;
  return {
    ...convention,
    storage: storage.name as Settings['structure'],
    capacity: start?.slots.length ?? settings?.capacity ?? DEFAULT_CAPACITY,
    cells: (settings?.cols ?? 0) * (settings?.rows ?? 0),
    overflow,
    hasBothEnds,
    isUsual: wordsFor(convention) === USUAL,
    isAlone: !settings,
    bug: settings?.bug ?? 'none',
    formulas: formulasFor(convention),
    language,
    syntax: SYNTAXES[language]({ fields: FIELDS, aliases: ALIASES, names, item: settings ? 'cell' : 'text', t }),
  };
}

/** The formulas in the listing's language, to fill the blanks of the pseudocode's lines. */
export const spelledFormulas = ({ formulas, syntax }: QueueSpec): Record<string, string> =>
  Object.fromEntries(Object.entries(formulas).map(([name, formula]) => [name, syntax.spell(formula)]));

export const hasCountOrFlag = ({ fullTest }: QueueSpec): boolean => fullTest === 'count' || fullTest === 'flag';

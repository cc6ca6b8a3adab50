// What the element itself draws: the array that the user or the page has chosen, and whatever else has been found.
import { conventionOf } from '../../core/structures/convention.js';
import type { Language } from '../../i18n/registry.js';
import type { Frame } from '../../ui/frames/frame.js';
import type { Activity } from '../../work/activity.js';
import type { StructureChoice } from '../../work/drafts.js';
import type { Found } from '../structures/found.js';
import { foundFrame, namesIn } from './frames.js';
import type { NamingFault } from './inspector.js';
import { Memo } from './memo.js';
import type { RunningProgram } from './run.js';

export const NO_CHOICE: StructureChoice = { array: '', front: '', rear: '' };
/** More would not be seen, and would slow each step. */
const MAX_DRAWN = 6;

/** A longer ring's items would be too small to read. */
const MAX_ROUND = 16;

const SHOW = ['formulas', 'pointers', 'values', 'stale'] as const;

export class Pictures {
  /** What the page's attributes name. */
  opening = NO_CHOICE;
  #found = new Memo<{ all: Found[]; trouble?: NamingFault }>();
  #frames = new Memo<Frame[]>();

  constructor(private activity: Activity) {}

  /** What was chosen for another program is no choice for this one. */
  choiceFor({ inspector }: RunningProgram): StructureChoice {
    const { array, front, rear, convention } = this.activity.draft?.structure ?? this.opening;
    const kept = (paths: string) => (namesIn(paths).every((path) => inspector.declares(path)) ? paths : '');
    return { array: kept(array), front: kept(front), rear: kept(rear), convention };
  }

  /** It is saved with the pupil's work. */
  choose(structure: StructureChoice): void {
    this.activity.changeDraft((draft) => ({ ...draft, structure }));
  }

  /** With the reason, if what is chosen cannot be drawn at this moment. */
  of(running: RunningProgram): { all: Found[]; trouble?: NamingFault } {
    const { inspector } = running;
    const choice = this.choiceFor(running);
    return this.#found.of([inspector.found, JSON.stringify(choice)], () => {
      const { array, front, rear, convention } = choice;
      const arrays = namesIn(array);
      const named = {
        arrays,
        pointers: namesIn(`${front} ${rear}`),
        convention: convention ? conventionOf(convention) : undefined,
      };
      const chosen = array && rear ? inspector.readNamed(named) : undefined;
      if (!chosen || 'key' in chosen) return { all: inspector.found.slice(0, MAX_DRAWN), trouble: chosen };
      const start = (found: Found) => (found.kind === 'list' ? [] : found.variablesAt(0).map(({ address }) => address));
      const others = inspector.found.filter(
        (found) =>
          !namesIn(found.name).some((name) => arrays.includes(name)) &&
          !start(found).some((each) => start(chosen).includes(each)),
      );
      return { all: [chosen, ...others].slice(0, MAX_DRAWN) };
    });
  }

  /** A ring is drawn round, and anything else in a row. */
  framesOf(running: RunningProgram, language: Language): Frame[] {
    const { all } = this.of(running);
    const shapeOf = (found: Found) =>
      found.kind === 'ring' && found.wraps && found.length <= MAX_ROUND ? 'ring' : 'array';
    return this.#frames.of([all, running.player.isPlaying, language], () =>
      all.map((found) => ({ ...foundFrame(found, running, language), show: [...SHOW, shapeOf(found)] })),
    );
  }
}

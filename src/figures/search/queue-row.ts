import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { clamp, range } from '../../core/structures/bounds.js';
import { type Cell, sameCell } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import type { Translator } from '../../i18n/translator.js';
import type { ArrayDiagram } from '../../ui/views/array-diagram/array-diagram.js';
import type { Slot } from '../../ui/views/array-diagram/boxes.js';
import type { Marker } from '../../ui/views/array-diagram/markers.js';
import { boxesIn, trackOf } from '../../ui/views/array-diagram/track.js';
import { classes } from '../../ui/views/widgets.js';
import { GAP } from '../../ui/views/windows.js';
import { FIRST_NUMBER, type SearchState } from './search-state.js';

/** A dequeue adds at most three cells, and they must all be seen to arrive. */
const KEPT_AT_REAR = 3;
/** The cell just dequeued, the front, a gap and the rear. */
const MIN_PLACES = 3 + KEPT_AT_REAR;
const MAX_PLACES = 24;

type RowState = Pick<SearchState, 'entries' | 'current' | 'waiting' | 'added'> & { isDepthFirst?: boolean };

/** The entries on display: the one just dequeued, and then the queue. It is always as long, so that no box changes size. */
export function windowOn({ current, entries }: RowState, places: number): number[] {
  const first = current?.index ?? 0;
  if (entries.length - first <= places) return range(first, places);
  return [...range(first, places - KEPT_AT_REAR - 1), GAP, ...range(entries.length - KEPT_AT_REAR, KEPT_AT_REAR)];
}

/** The same for a stack: its bottom, its top, and then the one just popped. */
function windowOnStack({ current, entries, waiting }: RowState, places: number): number[] {
  const all = [...waiting, ...(current ? [current] : [])].map(({ index }) => index);
  if (all.length <= places) return [...all, ...range(entries.length, places - all.length)];
  return [at(all, 0), GAP, ...all.slice(2 - places)];
}

function slotAt({ entries, current, added }: RowState, index: number, pointed?: Cell): Slot {
  const entry = entries[index];
  if (!entry) return { look: 'unused' };
  const state = entry === current ? 'current' : 'waiting';
  const look = classes(state, added.includes(entry) && 'written', sameCell(entry.cell, pointed) && 'lit');
  return { value: entry.cell, look };
}

function endsOf({ waiting, isDepthFirst }: RowState, say: Translator): Marker[] {
  const [front, rear] = [waiting[0], waiting.at(-1)];
  if (!front || !rear) return [];
  if (isDepthFirst) return [{ name: say('top'), look: 'kk', index: rear.index }];
  return [
    { name: say('front'), look: 'pk', index: front.index },
    { name: say('rear'), look: 'kk', index: rear.index },
  ];
}

interface RowOptions {
  width: number;
  /** How many boxes it has; by default, as many as fit. */
  places?: number;
  pointed?: Cell;
}

/** The waiting cells as a row: a queue's front first, or a stack's bottom. */
export function queueRow(search: RowState, program: ProgramState, say: Translator, options: RowOptions): ArrayDiagram {
  const letters = `${boardCols(program) - 1},${program.screen.rows - 1}`.length;
  // One letter more than a box needs keeps the type from its smallest size.
  const { width, pointed, places = clamp(boxesIn(width, letters + 1), MIN_PLACES, MAX_PLACES) } = options;
  return {
    track: trackOf({
      shown: (search.isDepthFirst ? windowOnStack : windowOn)(search, places),
      base: FIRST_NUMBER,
      letters,
      width,
    }),
    slotAt: (index) => slotAt(search, index, pointed),
    markers: endsOf(search, say),
  };
}

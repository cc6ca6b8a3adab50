import { DEFAULT_SHOW, type Show } from '../../core/input/look.js';
import { type Cell, sameCell } from '../../core/structures/cell.js';
import { type ArrayState, isInArray, isStack, numberOf, placeOf } from '../../core/structures/queue.js';
import { type Step, stepsOf } from '../../core/structures/steps.js';
import type { Names } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import { linesDone, type QueueMoment } from '../../ui/frames/frame.js';
import { type Occupancy, occupancyOf } from '../../ui/frames/operation.js';
import type { Slot } from '../../ui/views/array-diagram/boxes.js';
import { boxText } from '../../ui/views/item-text.js';
import { classes } from '../../ui/views/widgets.js';

/** A frame's queue, with what every picture of its array needs to know. */
export interface QueueView {
  frame: QueueMoment;
  queue: ArrayState;
  names: Names;
  show: Show;
  occupancy: Occupancy;
  written?: number;
  read?: number;
  /** The slot that a copy or a comparison is looking at, while the game is halted there. */
  visited?: number;
  copies: Step<'queue.copy'>[];
  lit?: number;
}

interface SlotState {
  /** `item`: on its way into the queue or out of it, or not known to be in it. */
  content?: 'head' | 'live' | 'item' | 'stale' | 'empty';
  touch?: 'written' | 'read';
}

function visitedSlot(frame: QueueMoment): number | undefined {
  const step = frame.steps[linesDone(frame) - 1];
  if (step?.label === 'queue.copy') return step.from;
  return step?.label === 'scan.compare' ? step.slot : undefined;
}

/** The slot that is pointed at, or the newest that holds the cell that is. */
function litSlot({ pointing }: QueueMoment, queue: ArrayState, { start, end }: Occupancy): number | undefined {
  if (pointing?.panel === 'queue') return pointing.index;
  if (!pointing?.cell) return undefined;
  for (let place = end - 1; place >= start; place--) {
    const slot = queue.slotOf(place);
    if (sameCell(queue.slots[slot] as Cell | undefined, pointing.cell)) return slot;
  }
  return undefined;
}

export function queueView(frame: QueueMoment, names: Names, show = DEFAULT_SHOW): QueueView {
  const { queue, steps } = frame;
  if (!isInArray(queue)) throw new Error('This queue has no array to draw.');
  const write = stepsOf(steps, 'queue.write').at(-1);
  const occupancy = occupancyOf(frame);
  return {
    frame,
    queue,
    names,
    show,
    occupancy,
    written: write && (write.slot ?? queue.size - 1),
    read: stepsOf(steps, 'queue.read', 'queue.look').at(-1)?.slot,
    visited: visitedSlot(frame),
    copies: stepsOf(steps, 'queue.copy'),
    lit: litSlot(frame, queue, occupancy),
  };
}

function contentOf({ frame, queue, occupancy, show }: QueueView, slot: number): SlotState['content'] {
  if (!show.includes('values')) return undefined;
  if (frame.kind === 'found' && !frame.isSettled) return 'item';
  const place = placeOf(queue, slot);
  if (place >= occupancy.start && place < occupancy.end) {
    // A deque's last item need not be its newest.
    return place === occupancy.end - 1 && !queue.hasBothEnds ? 'head' : 'live';
  }
  if (queue.slots[slot] === undefined) return 'empty';
  if (slot === occupancy.inTransit) return 'item';
  return show.includes('stale') ? 'stale' : 'empty';
}

/** A shift copies from the far end, down to the slot of its latest copy. */
const wasShiftedInto = ({ queue, copies }: QueueView, slot: number) =>
  queue.storage.shiftsOn === 'enqueue' && slot < queue.size && slot >= (copies.at(-1)?.to ?? Infinity);

/** A blank to fill in gives nothing away, to the eye or to a screen reader. */
function stateOf(view: QueueView, slot: number): SlotState {
  const content = contentOf(view, slot);
  if (!content || !view.show.includes('pointers')) return { content };
  if (slot === view.written || wasShiftedInto(view, slot)) return { content, touch: 'written' };
  return slot === view.read || slot === view.visited ? { content, touch: 'read' } : { content };
}

/** A slot's state in words, with the pointers that stand at it. */
export function describeSlot(view: QueueView, slot: number, say: Translator): string {
  const { content, touch } = stateOf(view, slot);
  const { pk, kk } = view.show.includes('pointers') ? view.frame.pointers : {};
  const inUse = isStack(view.queue) ? 'onStack' : 'live';
  const words = [
    content && say(content === 'head' || content === 'live' ? inUse : content),
    touch && say(touch),
    slot === pk && view.names.pk,
    slot === kk && view.names.kk,
  ];
  return words.filter(Boolean).join(', ');
}

/** One slot of the queue, as a box. With no `say` it has no words. */
export function queueSlot(view: QueueView, slot: number, say?: Translator): Slot {
  const { queue } = view;
  const { content = 'empty', touch } = stateOf(view, slot);
  // A program's array of strings begins full of empty ones.
  const isBlank = content === 'empty' || (content === 'stale' && queue.slots[slot] === '');
  const value = isBlank ? undefined : queue.slots[slot];
  return {
    value,
    look: classes(content, touch, slot === view.lit && 'lit'),
    spoken: say && `${numberOf(queue, slot)} ${boxText(value)} ${describeSlot(view, slot, say)}`,
  };
}

import { clamp } from '../../../core/structures/bounds.js';
import { isRing } from '../../../core/structures/queue.js';
import { type Label, stepsOf } from '../../../core/structures/steps.js';
import type { Pointer } from '../../../i18n/phrase.js';
import { type Motion, progressOf } from '../../../ui/motion/motion.js';
import { type ArrayDiagram, type Flyer, spotOf } from '../../../ui/views/array-diagram/array-diagram.js';
import type { Slot } from '../../../ui/views/array-diagram/boxes.js';
import type { Marker } from '../../../ui/views/array-diagram/markers.js';
import type { Point, Track } from '../../../ui/views/array-diagram/track.js';
import { markerOf } from '../diagram.js';
import { queueSlot, type QueueView } from '../slots.js';

/** So many copies are in the air at once, which makes a ripple of them. */
const COPIES_IN_FLIGHT = 3;
/** How far from its box an item appears or vanishes. */
const OUTSIDE = -44;

/** The beats in which each pointer can move. Not every structure has a step of its own for that. */
const SLIDES: Record<Pointer, Label[]> = {
  pk: ['queue.front', 'queue.start', 'queue.reset', 'queue.length', 'queue.read'],
  kk: ['queue.rear', 'queue.reset', 'queue.write'],
};

/** A queue between two moments. At rest, both are the same. */
export interface Transition {
  earlier: QueueView;
  later: QueueView;
  motion?: Motion;
  /** Where a new item comes from, if that is a cell of the board. */
  origin?: Point;
}

/** How far each of the tick's copies has got. Those made before this move have arrived. */
export function copiesUnderWay({ later, motion }: Transition): (place: number) => number {
  const progress = progressOf(motion, 'queue.copy') ?? 1;
  const moving = stepsOf(motion?.move.steps ?? [], 'queue.copy').length;
  const first = later.copies.length - moving;
  const front = progress * (moving + COPIES_IN_FLIGHT - 1);
  return (place) => (place < first ? 1 : clamp((front - (place - first)) / COPIES_IN_FLIGHT, 0, 1));
}

/** `source` says where a slot of the array that is copied from lies. */
export function copyFlyers(transition: Transition, track: Track, source: (slot: number) => Point, hop = 0): Flyer[] {
  const progressAt = copiesUnderWay(transition);
  return transition.later.copies.flatMap(({ item, from, to }, place) => {
    const progress = progressAt(place);
    return progress % 1 ? { value: item, look: 'live', from: source(from), to: spotOf(track, to), progress, hop } : [];
  });
}

function flyers(transition: Transition, track: Track): Flyer[] {
  const { later, motion, origin } = transition;
  const flight = (label: 'queue.read' | 'queue.write', slot = 0) => ({
    value: stepsOf(motion?.move.steps ?? [], label).at(-1)?.item,
    progress: progressOf(motion, label) ?? 1,
    box: spotOf(track, slot),
    outside: spotOf(track, slot, OUTSIDE),
  });
  const read = flight('queue.read', later.read);
  const written = flight('queue.write', later.written);
  return [
    { ...read, look: 'live', from: read.box, to: read.outside, fades: true },
    ...copyFlyers(transition, track, (slot) => spotOf(track, slot), 14),
    { ...written, look: 'head', from: origin ?? written.outside, to: written.box },
  ];
}

function slidingMarker({ earlier, later, motion }: Transition, pointer: Pointer): Marker[] {
  const { queue } = later;
  const [step] = stepsOf(motion?.move.steps ?? [], pointer === 'pk' ? 'queue.front' : 'queue.rear');
  const hasGrown = isRing(queue) && queue.slots.length > earlier.queue.slots.length;
  return markerOf(later, pointer).map((marker) => {
    const from = step?.from ?? (hasGrown ? undefined : earlier.frame.pointers[pointer]) ?? marker.index;
    const progress = progressOf(motion, ...SLIDES[pointer]) ?? 1;
    return { ...marker, slide: { from, progress, wraps: isRing(queue) && marker.index >= 0 && marker.index < from } };
  });
}

/** A slot keeps its earlier look until the step that changes it has been shown. */
function slotDuring(transition: Transition, slot: number, hasArrived: (copy: number) => boolean): Slot {
  const { earlier, later, motion } = transition;
  const readProgress = progressOf(motion, 'queue.read');
  const copy = later.copies.findIndex(({ to }) => to === slot);
  const untouched = { ...earlier, written: undefined, read: undefined, visited: undefined, copies: [] };

  if (copy >= 0 && !isRing(later.queue)) return queueSlot(hasArrived(copy) ? later : untouched, slot);
  if (slot === later.read && slot !== later.written && readProgress) return queueSlot(later, slot);
  if ((progressOf(motion, 'queue.write') ?? Math.round(motion?.time ?? 1)) === 1) return queueSlot(later, slot);

  // A doubled ring has its items in new slots, and a deque closes up as soon as its front has left.
  const { queue } = later;
  const hasResettled = isRing(queue)
    ? later.copies.length > 0
    : queue.storage.shiftsOn === 'dequeue' && readProgress === 1;
  if (hasResettled) return slot === later.written ? { look: '' } : queueSlot(later, slot);
  return queueSlot(untouched, slot);
}

/** A queue part of the way through a move. */
export function movingDiagram(transition: Transition, track: Track): ArrayDiagram {
  const progressAt = copiesUnderWay(transition);
  return {
    track,
    slotAt: (slot) => slotDuring(transition, slot, (copy) => progressAt(copy) === 1),
    markers: [...slidingMarker(transition, 'pk'), ...slidingMarker(transition, 'kk')],
    flyers: flyers(transition, track),
  };
}

import { isRing } from '../../../core/structures/queue.js';
import { hasStep, isWrap, type Label, stepsOf } from '../../../core/structures/steps.js';
import type { Pointer } from '../../../i18n/phrase.js';
import { between, type Motion, spanOf } from '../../../ui/motion/motion.js';
import { hasBegun, hasEnded, type Span } from '../../../ui/motion/span.js';
import { type ArrayDiagram, spotOf } from '../../../ui/views/array-diagram/array-diagram.js';
import type { Slot } from '../../../ui/views/array-diagram/boxes.js';
import type { Flyer } from '../../../ui/views/array-diagram/flyers.js';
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
  kk: ['queue.rear', 'queue.enter', 'queue.reset', 'queue.write'],
};

/** A queue between two moments. At rest, both are the same. */
export interface Transition {
  earlier: QueueView;
  later: QueueView;
  motion?: Motion;
  /** Where a new item comes from, if that is a cell of the board. */
  origin?: () => Point | undefined;
}

/** When each of the tick's copies is made. One that was made before this move has no span. */
export function copySpans({ later, motion }: Transition): (place: number) => Span | undefined {
  const beat = spanOf(motion, 'queue.copy');
  const moving = stepsOf(motion?.move.steps ?? [], 'queue.copy').length;
  const first = later.copies.length - moving;
  return (place) => {
    if (!beat || place < first) return undefined;
    const timeAt = (turn: number) => between(beat.start, beat.end, turn / (moving + COPIES_IN_FLIGHT - 1));
    return { timing: beat.timing, start: timeAt(place - first), end: timeAt(place - first + COPIES_IN_FLIGHT) };
  };
}

/** `source` says where a slot of the array that is copied from lies. */
export function copyFlyers(transition: Transition, track: Track, source: (slot: number) => Point, hop = 0): Flyer[] {
  const spanAt = copySpans(transition);
  return transition.later.copies.flatMap(({ item, from, to }, place) => {
    const during = spanAt(place);
    if (!during || !hasBegun(during) || hasEnded(during)) return [];
    return { value: item, look: 'live', from: source(from), to: spotOf(track, to), during, hop };
  });
}

function flyers(transition: Transition, track: Track): Flyer[] {
  const { later, motion, origin } = transition;
  const itemOf = (label: 'queue.read' | 'queue.write') => stepsOf(motion?.move.steps ?? [], label).at(-1)?.item;
  const boxOf = (slot = 0) => spotOf(track, slot);
  const besideBoxOf = (slot = 0) => spotOf(track, slot, OUTSIDE);
  const leaving = (during: Span): Flyer => {
    const [from, to] = [boxOf(later.read), besideBoxOf(later.read)];
    return { value: itemOf('queue.read'), look: 'live', from, to, during, ending: 'fades' };
  };
  const joining = (during: Span): Flyer => {
    const [from, to] = [origin?.() ?? besideBoxOf(later.written), boxOf(later.written)];
    return {
      value: itemOf('queue.write'),
      look: later.queue.hasBothEnds ? 'live' : 'head',
      from,
      to,
      during,
      ending: 'vanishes',
    };
  };
  const [read, write] = [spanOf(motion, 'queue.read'), spanOf(motion, 'queue.write')];
  return [
    ...(read ? [leaving(read)] : []),
    ...copyFlyers(transition, track, boxOf, 14),
    ...(write ? [joining(write)] : []),
  ];
}

function slidingMarker({ earlier, later, motion }: Transition, pointer: Pointer): Marker[] {
  const { queue } = later;
  // After a halving, a move that was made in the old array is not to be shown in the new one.
  const steps = motion && !hasStep(motion.move.steps, 'queue.sparse') ? motion.move.steps : [];
  const [step] = stepsOf(steps, pointer === 'pk' ? 'queue.front' : 'queue.rear');
  const isResized = isRing(queue) && queue.slots.length !== earlier.queue.slots.length;
  return markerOf(later, pointer).map((marker) => {
    const from = step?.from ?? (isResized ? undefined : earlier.frame.pointers[pointer]) ?? marker.index;
    const during = spanOf(motion, ...SLIDES[pointer]);
    const wraps = step ? isWrap(step) : isRing(queue) && marker.index >= 0 && marker.index < from;
    return { ...marker, slide: { from, during, wraps, isBack: step?.isBack } };
  });
}

/** The earlier look of a slot, for as long as the step that changes it is still to be shown. */
function slotBefore({ earlier, later, motion }: Transition, slot: number): Slot {
  const read = spanOf(motion, 'queue.read');
  if (slot === later.read && slot !== later.written && read && hasBegun(read)) return queueSlot(later, slot);

  // A doubled ring has its items in new slots, and a deque closes up as soon as its front has left.
  const { queue } = later;
  const hasResettled = isRing(queue)
    ? later.copies.length > 0
    : queue.storage.shiftsOn === 'dequeue' && read && hasEnded(read);
  if (hasResettled) return slot === later.written ? { look: '' } : queueSlot(later, slot);
  return untouchedSlot(earlier, slot);
}

const untouchedSlot = (view: QueueView, slot: number) =>
  queueSlot({ ...view, written: undefined, read: undefined, visited: undefined, copies: [] }, slot);

/** A queue during a move. Its slots change when the new item lands; or with no new item, halfway. */
export function movingDiagram(transition: Transition, track: Track): ArrayDiagram {
  const { earlier, later, motion } = transition;
  const write = spanOf(motion, 'queue.write');
  const spanAt = copySpans(transition);
  const shiftInto = (slot: number) => (isRing(later.queue) ? -1 : later.copies.findIndex(({ to }) => to === slot));

  function slotAt(slot: number): Slot {
    const copy = shiftInto(slot);
    if (copy >= 0) return hasEnded(spanAt(copy)) ? queueSlot(later, slot) : untouchedSlot(earlier, slot);
    return write || motion?.timing.hasPassed(0.5) ? queueSlot(later, slot) : slotBefore(transition, slot);
  }
  function coveredSlotAt(slot: number): Slot | undefined {
    if (shiftInto(slot) >= 0) return undefined;
    const [before, after] = [slotBefore(transition, slot), queueSlot(later, slot)];
    return before.look === after.look && before.value === after.value ? undefined : before;
  }
  return {
    track,
    slotAt,
    cover: write && { during: write, slotAt: coveredSlotAt },
    markers: [...slidingMarker(transition, 'pk'), ...slidingMarker(transition, 'kk')],
    flyers: flyers(transition, track),
  };
}

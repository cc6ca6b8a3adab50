import { svg } from 'lit';
import { isRing } from '../../../core/structures/queue.js';
import { hasStep } from '../../../core/structures/steps.js';
import { animated } from '../../../ui/motion/animated.js';
import { between, spanOf } from '../../../ui/motion/motion.js';
import { hasEnded, progressIn } from '../../../ui/motion/span.js';
import { type ArrayDiagram, spotOf } from '../../../ui/views/array-diagram/array-diagram.js';
import { boxes } from '../../../ui/views/array-diagram/boxes.js';
import { markers } from '../../../ui/views/array-diagram/markers.js';
import { type DiagramSize, queueDiagram, queueTrack } from '../diagram.js';
import { copyFlyers, copySpans, type Transition } from './pointers-and-items.js';

/** The old array shrinks to this, to lie where the pointers were: under the new row, or inside the new ring. */
const OLD_ROW_SCALE = 0.62;
const OLD_RING_SCALE = 0.48;

/** The old array is there from the first copy until the queue has grown. */
export function hasOldArray({ later, motion }: Transition): boolean {
  const { queue, steps } = later.frame;
  if (!isRing(queue) || later.copies.length === 0) return false;
  return !hasStep(steps, 'queue.grow') || !hasEnded(spanOf(motion, 'queue.grow'));
}

/** Both arrays, with the items crossing from the old to the new. */
export function doublingDiagram(transition: Transition, room: DiagramSize): ArrayDiagram {
  const { earlier, later, motion } = transition;
  const lastCopy = later.copies.length - 1;
  // Halted between two lines, the queue does not yet know of its new array.
  const bigger = { ...later, visited: undefined, frame: { ...later.frame, pointers: { pk: 0, kk: lastCopy + 1 } } };
  const track = queueTrack(bigger, room, 2 * earlier.queue.slots.length);
  const { bend, thickness, bounds } = track;
  const old = queueTrack(earlier, { ...room, bend, width: room.width / OLD_ROW_SCALE });

  const [makingWay, fading] = [spanOf(motion, 'queue.full'), spanOf(motion, 'queue.grow')];
  const fitting = bend ? 1 : Math.min(1, room.width / old.pitch / old.shown.length);
  const scale = between(OLD_ROW_SCALE, OLD_RING_SCALE, bend);
  const drop = bend ? (1 - bend) * thickness : bounds.top + bounds.height - 6;
  const source = (slot: number) => {
    const { x, y } = spotOf(old, slot);
    return { x: x * scale, y: y * scale + drop };
  };
  const oldPoseAt = (time: number) => {
    const aside = progressIn(makingWay, time);
    return {
      transform: `translateY(${drop * aside}px) scale(${between(fitting, scale, aside)})`,
      opacity: fading ? 1 - progressIn(fading, time) : 1,
    };
  };

  const spanAt = copySpans(transition);
  const hasValues = later.show.includes('values');
  const slotAt = (slot: number) => {
    const isThere = hasValues && slot <= lastCopy && hasEnded(spanAt(slot));
    return isThere ? { value: later.copies[slot]?.item, look: 'live' } : { look: '' };
  };
  const before = queueDiagram({ ...earlier, written: undefined, read: undefined }, old);
  // Under a row there is no room for the old pointers.
  const over = svg`<g class="old" transform="translate(0 ${drop}) scale(${scale})" aria-hidden="true"
    ${animated([makingWay, fading], oldPoseAt)}>${boxes(old, before.slotAt)}${markers(bend ? before.markers : [], old)}</g>`;
  const entrance = { during: makingWay, poseAt: (time: number) => ({ opacity: progressIn(makingWay, time) ** 3 }) };
  return { track, slotAt, over, entrance, flyers: copyFlyers(transition, track, source) };
}

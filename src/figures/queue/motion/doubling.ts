import { svg } from 'lit';
import { isRing } from '../../../core/structures/queue.js';
import { hasStep } from '../../../core/structures/steps.js';
import { between, eased, progressOf } from '../../../ui/motion/motion.js';
import { type ArrayDiagram, spotOf } from '../../../ui/views/array-diagram/array-diagram.js';
import { boxes } from '../../../ui/views/array-diagram/boxes.js';
import { markers } from '../../../ui/views/array-diagram/markers.js';
import { type DiagramSize, queueDiagram, queueTrack } from '../diagram.js';
import { copiesUnderWay, copyFlyers, type Transition } from './pointers-and-items.js';

/** The old array shrinks to this, to lie where the pointers were: under the new row, or inside the new ring. */
const OLD_ROW_SCALE = 0.62;
const OLD_RING_SCALE = 0.48;

/** How far the old array has gone, from 0 to 1. It is there from the first copy until the queue has grown. */
export function oldArrayGone({ later, motion }: Transition): number {
  const { queue, steps } = later.frame;
  if (!isRing(queue) || later.copies.length === 0) return 1;
  return progressOf(motion, 'queue.grow') ?? Number(hasStep(steps, 'queue.grow'));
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

  const aside = eased(progressOf(motion, 'queue.full') ?? 1);
  const fitting = bend ? 1 : Math.min(1, room.width / old.pitch / old.shown.length);
  const scale = between(fitting, between(OLD_ROW_SCALE, OLD_RING_SCALE, bend), aside);
  const below = bend ? (1 - bend) * thickness : bounds.top + bounds.height - 6;
  const drop = below * aside;
  const source = (slot: number) => {
    const { x, y } = spotOf(old, slot);
    return { x: x * scale, y: y * scale + drop };
  };

  const progressAt = copiesUnderWay(transition);
  const hasValues = later.show.includes('values');
  const slotAt = (slot: number) => {
    const isThere = hasValues && slot <= lastCopy && progressAt(slot) === 1;
    return isThere ? { value: later.copies[slot]?.item, look: 'live' } : { look: '' };
  };
  const before = queueDiagram({ ...earlier, written: undefined, read: undefined }, old);
  // Under a row there is no room for the old pointers.
  const over = svg`<g class="old" transform="translate(0 ${drop}) scale(${scale})" aria-hidden="true"
    opacity=${1 - oldArrayGone(transition)}>${boxes(old, before.slotAt)}${markers(bend ? before.markers : [], old)}</g>`;
  return { track, slotAt, over, opacity: aside ** 3, flyers: copyFlyers(transition, track, source) };
}

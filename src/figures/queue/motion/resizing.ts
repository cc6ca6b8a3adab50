import { svg } from 'lit';
import { isRing, numberOf } from '../../../core/structures/queue.js';
import { hasStep, stepsOf } from '../../../core/structures/steps.js';
import type { Translator } from '../../../i18n/translator.js';
import { animated } from '../../../ui/motion/animated.js';
import { between, spanOf } from '../../../ui/motion/motion.js';
import { hasEnded, progressIn } from '../../../ui/motion/span.js';
import { type ArrayDiagram, spotOf } from '../../../ui/views/array-diagram/array-diagram.js';
import { boxes } from '../../../ui/views/array-diagram/boxes.js';
import { markers } from '../../../ui/views/array-diagram/markers.js';
import { boxText } from '../../../ui/views/item-text.js';
import { type DiagramSize, queueDiagram, queueTrack } from '../diagram.js';
import type { QueueView } from '../slots.js';
import { copyFlyers, copySpans, type Transition } from './pointers-and-items.js';

/** The old array shrinks to this, to lie where the pointers were: under the new row, or inside the new ring. */
const OLD_ROW_SCALE = 0.62;
const OLD_RING_SCALE = 0.48;

const hasCopies = ({ queue, copies }: QueueView) => isRing(queue) && copies.length > 0;

/** Whether it is halted between the first copy and the line that takes up the new array. */
export const isCopying = (view: QueueView): boolean => hasCopies(view) && !hasStep(view.frame.steps, 'queue.resize');

/** The old array is there from the first copy until the queue has taken up the new one. */
export const hasOldArray = ({ later, motion }: Transition): boolean =>
  isCopying(later) || (hasCopies(later) && !hasEnded(spanOf(motion, 'queue.resize')));

/** A slot of the new array in words, while it is being filled. */
export function describeCopy({ queue, copies, show }: QueueView, slot: number, say: Translator): string {
  const copy = copies[slot];
  const content = copy ? `${boxText(copy.item)} ${say('written')}` : say('empty');
  return `${numberOf(queue, slot)} ${show.includes('values') ? content : ''}`;
}

/** Both arrays, with the items crossing from the old to the new. */
export function resizingDiagram(transition: Transition, room: DiagramSize): ArrayDiagram {
  const { earlier, later, motion } = transition;
  const lastCopy = later.copies.length - 1;
  // Halted between two lines, the queue does not yet know of its new array.
  const resized = { ...later, visited: undefined, frame: { ...later.frame, pointers: { pk: 0, kk: lastCopy + 1 } } };
  const track = queueTrack(resized, room, stepsOf(later.frame.allSteps, 'queue.resize')[0]?.to);
  const { bend, thickness, bounds } = track;
  const old = queueTrack(earlier, { ...room, bend, width: room.width / OLD_ROW_SCALE });

  const [makingWay, fading] = [spanOf(motion, 'queue.full', 'queue.sparse'), spanOf(motion, 'queue.resize')];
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
  // A halving follows a removal, whose item has left and whose pointer has moved.
  const isHalving = later.read !== undefined && hasStep(later.frame.steps, 'queue.sparse');
  const leftBehind = (slot: number) =>
    later.show.includes('stale') ? { ...before.slotAt(slot), look: 'stale' } : { look: '' };
  const oldSlotAt = (slot: number) => (isHalving && slot === later.read ? leftBehind(slot) : before.slotAt(slot));
  // Under a row there is no room for the old pointers.
  const over = svg`<g class="old" transform="translate(0 ${drop}) scale(${scale})" aria-hidden="true"
    ${animated([makingWay, fading], oldPoseAt)}>${boxes(old, oldSlotAt)}${markers(bend && !(isHalving && motion) ? before.markers : [], old)}</g>`;
  const entrance = { during: makingWay, poseAt: (time: number) => ({ opacity: progressIn(makingWay, time) ** 3 }) };
  return { track, slotAt, over, entrance, flyers: copyFlyers(transition, track, source) };
}

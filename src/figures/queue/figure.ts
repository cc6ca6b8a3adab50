import { html, nothing, type TemplateResult } from 'lit';
import { hasRear } from '../../core/structures/convention.js';
import { isLinear, isRing, numberOf } from '../../core/structures/queue.js';
import { fullItemText } from '../../ui/views/item-text.js';
import { titleOf } from '../../ui/views/names.js';
import { classes } from '../../ui/views/widgets.js';
import type { Drawing, Figure } from '../structure/figure.js';
import { table } from '../structure/table.js';
import { anchorsOf, RING, storedBox } from './diagram.js';
import { facts, fullness } from './facts.js';
import { picture } from './picture.js';
import { describeSlot, queueSlot, type QueueView, queueView } from './slots.js';

type Shape = 'ring' | 'bend' | 'array';

/** What has no ring is shown as its array, whichever shape was asked for. */
function shapesOf({ queue, show }: QueueView): Shape[] {
  const shapes = (['ring', 'bend', 'array'] as const).filter((shape) => show.includes(shape));
  return (isRing(queue) && !isLinear(queue)) || shapes.length === 0 ? shapes : ['array'];
}

/** With `isList`, it is the picture that the keyboard and a screen reader explore. */
function shapeView(drawing: Drawing, view: QueueView, shape: Shape, isList: boolean): TemplateResult {
  const { say, motion, width, bend, explorer } = drawing;
  const { queue } = view;
  const { pointers, isRunning } = view.frame;
  const array = { label: say(titleOf(queue)), count: queue.slots.length, start: pointers.pk ?? 0, isRunning };
  const rooms = { ring: RING, bend: { width, bend }, array: { width } };
  const room = { ...rooms[shape], cursor: explorer.cursorIn(array) };

  const [earlier = view, later = view] = motion
    ? [motion.move.earlier, motion.move.later].map((moment) => queueView(moment, view.names, view.show))
    : [];
  const transition = { earlier, later, motion, origin: () => drawing.originIn(shape) };
  const drawn = picture(view, transition, room, isList ? say : undefined);
  const look = classes(shape, shape !== 'array' && 'bent');
  if (isList) return explorer.list(array, look, drawn);
  const hover = explorer.hoverIn(array);
  return html`<div class=${look} translate="no" aria-hidden="true"
    @pointerdown=${hover} @pointermove=${hover} @pointerleave=${hover} @click=${explorer.click}>${drawn}</div>`;
}

function openingOf({ queue }: QueueView): Figure['opening'] {
  if (queue.hasBothEnds) return 'dequeMoves';
  return hasRear(queue.convention) ? 'queueMoves' : 'frontOnlyMoves';
}

/** A structure whose items lie in an array. */
export function arrayFigure(drawing: Drawing): Figure {
  const { frame, names, show, say, explorer } = drawing;
  const view = queueView(frame, names, show);
  const { queue } = view;
  const shapes = shapesOf(view);
  const drawn = (shape: Shape) => shapeView(drawing, view, shape, shape === shapes.at(-1));
  return {
    look: shapes.map((shape) => `has-${shape}`).join(' '),
    beside: shapes.includes('ring') ? drawn('ring') : undefined,
    pictures: [
      shapes.includes('bend') ? [drawn('bend'), drawing.slider('bend')] : nothing,
      shapes.includes('array') ? drawn('array') : nothing,
    ],
    fullness: () => fullness(view, say),
    facts: () => facts(view, say),
    variables: storedBox(view, say),
    table: () =>
      table({
        label: say(titleOf(queue)),
        headings: [say('slot'), say('item'), say('state')],
        count: queue.slots.length,
        anchors: anchorsOf(view, explorer.cursor),
        cellsAt: (slot) => [
          numberOf(queue, slot),
          fullItemText(queueSlot(view, slot).value),
          describeSlot(view, slot, say),
        ],
      }),
    opening: openingOf(view),
  };
}

import { html, nothing, svg, type TemplateResult } from 'lit';
import { copyOf } from '../../core/structures/copy.js';
import type { LinkedNodes } from '../../core/structures/linked-nodes.js';
import { stepsOf } from '../../core/structures/steps.js';
import type { QueueMoment } from '../../ui/frames/frame.js';
import { between, MAX_HOPS, type Motion, spanOf } from '../../ui/motion/motion.js';
import type { Span } from '../../ui/motion/span.js';
import { movedTo, type Scene, type Sprite, sprites } from '../../ui/motion/sprites.js';
import { label, lettersIn, sizeToFit } from '../../ui/views/array-diagram/lettering.js';
import { arrowsFrom } from './arrows.js';
import { acrossAt, layoutOf } from './layout.js';
import { type ListLook, type ListView, listView } from './list-view.js';
import { ABOVE, type Measures, measuresOf, type Room } from './measures.js';
import { boxSprite, fieldX, GAP_SPRITE, linksOf } from './nodes.js';
import { pointerSprites } from './pointers.js';

function sceneOf(view: ListView, measures: Measures, isList: boolean): Scene {
  const layout = layoutOf(view, measures);
  let gaps = 0;
  const nodes = layout.places.map((place): Sprite => {
    const { pointer, x, y, opacity } = place;
    const box = pointer === undefined ? GAP_SPRITE : boxSprite(view, place, pointer, measures, isList);
    const key = pointer === undefined ? `gap ${gaps++}` : `node ${pointer}`;
    return {
      key,
      values: [x, y],
      matrixOf: movedTo,
      opacity,
      parts: [box, ...arrowsFrom(view, place, layout, measures)],
    };
  });
  return [...nodes, ...pointerSprites(view, layout, measures)];
}

/** Plays a move's steps again on a copy, and keeps the list as each one leaves it. The last is the move's own end. */
function momentsBetween(motion: Motion, look: ListLook): { view: ListView; span: Span }[] {
  const { earlier, later, steps } = motion.move;
  const list = copyOf(earlier.queue as LinkedNodes<unknown>);
  const hops = stepsOf(steps, 'list.walk').slice(-MAX_HOPS);
  const doneBefore = later.steps.length - steps.length;
  const moments = steps.flatMap((step, place) => {
    list.apply(step);
    const hop = step.label === 'list.walk' ? hops.indexOf(step) : 0;
    const beat = hop < 0 ? undefined : spanOf(motion, step.label);
    if (!beat) return [];
    const timeAt = (turn: number) =>
      between(beat.start, beat.end, turn / (step.label === 'list.walk' ? hops.length : 1));
    const moment = { ...later, queue: copyOf(list), steps: later.steps.slice(0, doneBefore + place + 1) };
    return { view: listView(moment, look), span: { ...beat, start: timeAt(hop), end: timeAt(hop + 1) } };
  });
  return moments.map((moment, place) =>
    place < moments.length - 1 ? moment : { ...moment, view: listView(later, look) },
  );
}

/** A table's columns, under the names that its code has. They fade as the rows leave. */
function headings(view: ListView, measures: Measures): unknown {
  const opacity = 1 - acrossAt(measures.bend * 3);
  if (opacity === 0) return nothing;
  const heading = (field: 'item' | 'next' | 'prev') => {
    const text = field === 'item' ? 'data' : field;
    const size = sizeToFit(lettersIn(text), (field === 'item' ? measures.itemWidth : measures.linkWidth) - 2, 12.5);
    return label({ x: measures.tableX + fieldX(field, 1, measures), y: ABOVE / 2 }, 'index', size, text);
  };
  return svg`<g opacity=${opacity} aria-hidden="true">${(['item', ...linksOf(view)] as const).map(heading)}</g>`;
}

interface PictureOptions {
  motion?: Motion;
  /** Whether its nodes are the options of a list, for a screen reader. */
  isList?: boolean;
}

/** A linked list as boxes and arrows, as a table, or as something between. */
export function listPicture(
  frame: QueueMoment,
  look: ListLook,
  room: Room,
  { motion, isList = false }: PictureOptions = {},
): TemplateResult {
  const view = listView(frame, look);
  const moments = motion ? momentsBetween(motion, look) : [];
  const views =
    motion && moments.length > 0 ? [listView(motion.move.earlier, look), ...moments.map((each) => each.view)] : [];
  const measures = measuresOf([view, ...views], room, look.names);
  const scene = sceneOf(view, measures, isList);
  // The frame's own scene stands at one end of the film, since it knows what is pointed at.
  const own = motion?.move.isReversed ? 0 : views.length - 1;
  const scenes = views.map((each, place) => (place === own ? scene : sceneOf(each, measures, false)));
  const film = scenes.length > 0 ? { scenes, spans: moments.map(({ span }) => span) } : undefined;

  const { width, height, zoom = 1 } = measures;
  return html`<svg class="diagram" viewBox="${-width / 2} 0 ${width} ${height}" height="${(height * zoom) / 16}em" role="none">
    ${headings(view, measures)}${sprites(scene, film)}
  </svg>`;
}

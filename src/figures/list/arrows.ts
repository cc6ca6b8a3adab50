import { svg } from 'lit';
import { clamp } from '../../core/structures/bounds.js';
import { NONE } from '../../core/structures/linked-nodes.js';
import { movedTo, type Sprite } from '../../ui/motion/sprites.js';
import type { Point } from '../../ui/views/array-diagram/track.js';
import { classes } from '../../ui/views/widgets.js';
import type { Layout, Place } from './layout.js';
import type { ListView } from './list-view.js';
import { type Measures, NODE_HEIGHT } from './measures.js';
import { fieldX, linksOf } from './nodes.js';

const HEAD = 8;
/** The shaft is drawn this long, and stretched. */
const SHAFT = 100;
const GAP_WIDTH = 24;

/** Its values are its two ends. */
function frameOf([x = 0, y = 0, toX = 0, toY = 0]: readonly number[]) {
  const length = Math.hypot(toX - x, toY - y);
  const [cos, sin] = length > 0 ? [(toX - x) / length, (toY - y) / length] : [1, 0];
  return { x, y, toX, toY, cos, sin, length };
}

function shaftMatrix(values: readonly number[]): number[] {
  const { x, y, cos, sin, length } = frameOf(values);
  const stretch = Math.max(1, length - HEAD / 2) / SHAFT;
  return [cos * stretch, sin * stretch, -sin, cos, x, y];
}

function headMatrix(values: readonly number[]): number[] {
  const { toX, toY, cos, sin } = frameOf(values);
  return [cos, sin, -sin, cos, toX, toY];
}

/** A straight arrow, so that it can swing from one node to another with no redrawing. */
function arrow(key: string, from: Point, to: Point, look: string, opacity: number, hasDot: boolean): Sprite[] {
  const values = [from.x, from.y, to.x, to.y];
  const part = (name: string, matrixOf: Sprite['matrixOf'], outline: string): Sprite => ({
    key: `${key} ${name}`,
    layer: 1,
    values,
    matrixOf,
    opacity,
    look,
    draw: () => svg`<path class="arrow ${name} ${look}" d=${outline} />`,
  });
  return [
    part('shaft', shaftMatrix, `M0 0h${SHAFT}`),
    part('tip', headMatrix, `M0 0l${-HEAD} 4.5v-9z`),
    ...(hasDot ? [part('tip dot', ([x = 0, y = 0]) => movedTo([x, y]), 'M-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0z')] : []),
  ];
}

/** The point of a box that is nearest to another point. */
const nearest = ({ x, y }: Point, middle: Point, width: number): Point => ({
  x: clamp(x, middle.x - width / 2, middle.x + width / 2),
  y: clamp(y, middle.y - NODE_HEIGHT / 2, middle.y + NODE_HEIGHT / 2),
});

const widthAt = ({ pointer }: Place, { nodeWidth }: Measures) => (pointer === undefined ? GAP_WIDTH : nodeWidth);

/** A link to a node that is not on show leads to the "…" on that side. */
function targetOf(
  to: number,
  field: 'next' | 'prev',
  from: Place,
  chain: Place[],
  { places }: Layout,
): Place | undefined {
  const rank = chain.indexOf(from);
  const side = field === 'next' ? chain.slice(rank) : chain.slice(0, rank).reverse();
  return places.find(({ pointer }) => pointer === to) ?? side.find(({ pointer }) => pointer === undefined);
}

function linkArrows(
  view: ListView,
  place: Place,
  pointer: number,
  chain: Place[],
  layout: Layout,
  measures: Measures,
): Sprite[] {
  const { list } = view;
  const { table, isDouble } = list.design;
  const isGone = list.isCutOff && pointer === list.front;
  return linksOf(view).flatMap((field) => {
    if (field === 'prev' && place.state === 'free') return [];
    const to = list.nodeAt(pointer)[field];
    const target = to === NONE || isGone ? undefined : targetOf(to, field, place, chain, layout);
    const box = { x: place.x + fieldX(field, place.way, measures), y: place.y };
    const forwards = field === 'next' ? 1 : -1;
    // The two arrows between two nodes run side by side, along a line and between lines.
    const dot = isDouble ? { x: box.x + place.way * 3, y: box.y - forwards * 6 } : box;
    // An arrow that is not there yet will grow out of its dot.
    const end = target ? nearest(dot, target, widthAt(target, measures)) : { ...dot, x: dot.x + place.way * forwards };
    // A table's box has a number in it, so the arrow starts at its edge.
    const start = table ? nearest(end, box, measures.linkWidth) : dot;
    const look = classes(field, place.state === 'free' && 'of-free');
    const opacity = target ? Math.min(place.opacity, target.opacity, clamp(measures.bend * 5 - 0.4, 0, 1)) : 0;
    return arrow(`${field} ${pointer}`, start, end, look, opacity, !table);
  });
}

/** An arrow for each link, and one that leads on from each "…". */
export function arrowSprites(view: ListView, layout: Layout, measures: Measures): Sprite[] {
  if (measures.bend === 0 || !view.show.includes('pointers')) return [];
  return layout.chains.flatMap((chain) =>
    chain.flatMap((place, rank) => {
      if (place.pointer !== undefined) return linkArrows(view, place, place.pointer, chain, layout, measures);
      const next = chain[rank + 1];
      if (!next || (next.state === 'loose' && !view.list.isCutOff)) return [];
      const end = nearest(place, next, measures.nodeWidth);
      return arrow(`gap to ${next.pointer}`, nearest(end, place, GAP_WIDTH), end, 'next', place.opacity, false);
    }),
  );
}

import { nothing, svg } from 'lit';
import { clamp } from '../../core/structures/bounds.js';
import { NONE } from '../../core/structures/linked-nodes.js';
import { movedTo, type Sprite } from '../../ui/motion/sprites.js';
import type { Point } from '../../ui/views/array-diagram/track.js';
import { classes } from '../../ui/views/widgets.js';
import type { Layout, Place } from './layout.js';
import { hasPrev, type ListView } from './list-view.js';
import { type Measures, NODE_HEIGHT } from './measures.js';
import { fieldX, linksOf } from './nodes.js';

const HEAD = 8;
/** The shaft is drawn this long, and stretched. */
const SHAFT = 100;
const GAP_WIDTH = 24;
const DETOUR = 14;

/** Its values say how far its tip is from its start. */
function directionOf([x = 0, y = 0]: readonly number[]) {
  const length = Math.hypot(x, y);
  return length > 0 ? { cos: x / length, sin: y / length, length } : { cos: 1, sin: 0, length };
}

function shaftMatrix(values: readonly number[]): number[] {
  const { cos, sin, length } = directionOf(values);
  const stretch = Math.max(1, length - HEAD / 2) / SHAFT;
  return [cos * stretch, sin * stretch, -sin, cos, 0, 0];
}

function headMatrix(values: readonly number[]): number[] {
  const { cos, sin } = directionOf(values);
  return [cos, sin, -sin, cos, ...values];
}

/** A straight arrow, so that it can swing from one node to another with no redrawing. It is placed from its owner. */
function arrow(
  key: string,
  owner: Point,
  [from, to]: [Point, Point],
  look: string,
  opacity: number,
  hasDot: boolean,
): Sprite {
  const values = [to.x - from.x, to.y - from.y];
  const part = (name: string, matrixOf: Sprite['matrixOf'], outline: string): Sprite => ({
    key: name,
    values,
    matrixOf,
    swings: true,
    look,
    draw: () => svg`<path class="arrow ${name} ${look}" d=${outline} />`,
  });
  return {
    key,
    values: [from.x - owner.x, from.y - owner.y],
    matrixOf: movedTo,
    opacity,
    look,
    draw: () => (hasDot ? svg`<path class="arrow ${look}" d="M-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0z" />` : nothing),
    parts: [part('shaft', shaftMatrix, `M0 0h${SHAFT}`), part('tip', headMatrix, `M0 0l${-HEAD} 4.5v-9z`)],
  };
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

const isLevel = (a: Place, b: Place) => a.state === 'linked' && b.state === 'linked';

/** A link that leads back along the list, as a circle's last does, goes round the nodes between: over them, or under. */
function detour(key: string, owner: Point, from: Point, target: Point, side: number): Sprite {
  const [x, y] = [target.x - from.x - 10, target.y - from.y - (side * NODE_HEIGHT) / 2];
  const way = `M0 0V${-side * (NODE_HEIGHT / 2 + DETOUR)}H${x}V${y}`;
  const turn = Math.sign(y + side * (NODE_HEIGHT / 2 + DETOUR));
  const tip = `M${x} ${y}l-4.5 ${-turn * HEAD}h9z`;
  return {
    key,
    values: [from.x - owner.x, from.y - owner.y],
    matrixOf: movedTo,
    look: way,
    draw: () => svg`<path class="arrow detour ${key}" d=${way} /><path class="arrow ${key}" d=${tip} />`,
  };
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
  const isGone = (list.isCutOff && pointer === list.front) || list.nodeAt(pointer).fate === 'freed';
  return linksOf(view).flatMap((field) => {
    const isUnset = field === 'prev' && !hasPrev(view, pointer, place.state === 'free');
    const to = isUnset ? NONE : list.nodeAt(pointer)[field];
    const target = to === NONE || isGone ? undefined : targetOf(to, field, place, chain, layout);
    const box = { x: place.x + fieldX(field, place.way, measures), y: place.y };
    const forwards = field === 'next' ? 1 : -1;
    if (target && !table && (chain.indexOf(target) - chain.indexOf(place)) * forwards <= 0 && isLevel(place, target))
      return detour(field, place, box, target, forwards);
    // The two arrows between two nodes run side by side, along a line and between lines.
    const dot = isDouble ? { x: box.x + place.way * 3, y: box.y - forwards * 6 } : box;
    // An arrow that is not there yet will grow out of its dot.
    const end = target ? nearest(dot, target, widthAt(target, measures)) : { ...dot, x: dot.x + place.way * forwards };
    // A table's box has a number in it, so the arrow starts at its edge.
    const start = table ? nearest(end, box, measures.linkWidth) : dot;
    const look = classes(field, place.state === 'free' && 'of-free');
    const opacity = target ? Math.min(target.opacity, clamp(measures.bend * 5 - 0.4, 0, 1)) : 0;
    return arrow(field, place, [start, end], look, opacity, !table);
  });
}

/** The arrows that leave a node, or the one that leads on from a "…". */
export function arrowsFrom(view: ListView, place: Place, layout: Layout, measures: Measures): Sprite[] {
  const chain = layout.chains.find((each) => each.includes(place));
  if (!chain || measures.bend === 0 || !view.show.includes('pointers')) return [];
  if (place.pointer !== undefined) return linkArrows(view, place, place.pointer, chain, layout, measures);
  const next = chain[chain.indexOf(place) + 1];
  if (!next || (next.state === 'loose' && !view.list.isCutOff)) return [];
  const end = nearest(place, next, measures.nodeWidth);
  return [arrow('next', place, [nearest(end, place, GAP_WIDTH), end], 'next', 1, false)];
}

// Lengths are in sixteenths of an em, as an array's are.
import { clamp } from '../../core/structures/bounds.js';
import type { LinkedNodes } from '../../core/structures/linked-nodes.js';
import type { Names } from '../../i18n/phrase.js';
import { lettersIn, widthOf } from '../../ui/views/array-diagram/lettering.js';
import { boxText } from '../../ui/views/item-text.js';

export const NODE_HEIGHT = 30;
/** The room above a line of nodes, for labels, or above a table, for its headings. */
export const ABOVE = 20;
/** A line has room under it for a node that hangs there while nothing leads to it, and for that node's pointers. */
const ROOMY = { lineHeight: 98, drop: 38 };
export const MAX_TABLE_ROWS = 20;

const NARROWEST_ITEM = 24;
const SHORTEST_ARROW = 22;
const LONGEST_ARROW = 44;
const MAX_LINES = 4;
/** A longer list is drawn in windows, which have this many places between them. */
export const MAX_WHOLE = 24;
const IN_WINDOWS = 12;

/** What a picture of a list has to fit. */
export interface Room {
  width: number;
  /** From 0, a table, to 1, boxes and arrows; or `slides`, if the reader moves it from one to the other. */
  bend: number;
  slides?: boolean;
  /** Whether it never stands between two lines, and so needs no room for a node that is not linked in. */
  isStill?: boolean;
  /** The nodes to keep room for; and for a game, which must not change size, its longest item's letters and its lines. */
  nodes?: number;
  letters?: number;
  lines?: number;
  spacing?: typeof ROOMY;
  /** How many times as large as usual it is drawn. `width` is as before that. */
  zoom?: number;
}

export interface Measures extends Room {
  itemWidth: number;
  linkWidth: number;
  nodeWidth: number;
  /** From one node to the next. */
  pitch: number;
  perLine: number;
  lines: number;
  /** How far down the first line is moved, to centre those that are in use. */
  top: number;
  lineHeight: number;
  drop: number;
  /** How many nodes and gaps a chain may show. */
  places: number;
  /** The middle of a table, which makes way for long names on its left. */
  tableX: number;
  height: number;
}

/** Only the items that could be on show decide how wide the boxes are. */
function lettersOf(list: LinkedNodes<unknown>, place?: number): number {
  const { nodes, order, design } = list;
  const near = (middle = 0) => order.slice(Math.max(0, middle - IN_WINDOWS), middle + IN_WINDOWS);
  const pointers = [0, place, order.length].flatMap(near);
  // A table shows its stale items too.
  const sample = design.table && nodes.length <= MAX_WHOLE ? nodes : pointers.map((pointer) => nodes[pointer]);
  return Math.max(1, ...sample.map((node) => lettersIn(boxText(node?.item))));
}

/** One set of measures serves all these moments, so that nothing changes size in a motion. */
export function measuresOf(
  moments: { list: LinkedNodes<unknown>; place?: number }[],
  room: Room,
  names: Names,
): Measures {
  const { table, isDouble } = moments[0]?.list.design ?? {};
  const { width, bend, slides } = room;
  const { lineHeight, drop } = room.spacing ?? ROOMY;
  const { letters = Math.max(...moments.map(({ list, place }) => lettersOf(list, place))) } = room;
  const linkWidth = table ? Math.max(34, widthOf(`${table.capacity}`.length, 14) + 8) : 16;
  const links = (isDouble ? 2 : 1) * linkWidth;
  // On a phone a long item is set smaller, so that a line still holds a few nodes.
  const fewest = table && isDouble ? 2 : 3;
  const widest = (width + SHORTEST_ARROW - 4) / fewest - links - SHORTEST_ARROW;
  const itemWidth = Math.max(NARROWEST_ITEM, Math.min(widest, Math.max(table ? 56 : 38, widthOf(letters, 14) + 8)));
  const nodeWidth = itemWidth + links;
  const fitting = Math.max(fewest, Math.floor((width + SHORTEST_ARROW - 4) / (nodeWidth + SHORTEST_ARROW)));

  const nodes = table?.capacity ?? Math.max(room.nodes ?? 1, ...moments.map(({ list }) => list.order.length));
  const places = nodes > MAX_WHOLE ? IN_WINDOWS : nodes;
  // A table's free list begins a line of its own.
  const lines = room.lines ?? Math.min(MAX_LINES, Math.ceil((table ? places - 1 : places) / fitting)) + (table ? 1 : 0);
  const top = room.lines ? (Math.max(0, lines - Math.ceil(places / fitting)) * lineHeight) / 2 : 0;
  // A snake that just filled its first line would leave the rest of its picture blank.
  const isJustFull = !!room.lines && places === fitting + 1 && fitting > 4;
  const perLine = clamp(places, 2, fitting - Number(isJustFull));
  const pitch = Math.min(nodeWidth + LONGEST_ARROW, (width - 4 - nodeWidth) / (perLine - 1));

  const beside = (width - nodeWidth) / 2 - 2;
  const tableX = clamp(widthOf(Math.max(lettersIn(names.pk), lettersIn(names.kk)), 15) + 48 - beside, 0, beside);
  const asTable = table && (slides || bend < 1) ? (Math.min(MAX_TABLE_ROWS, nodes) + 0.7) * NODE_HEIGHT : 0;
  const asArrows = slides || bend > 0 ? lines * lineHeight - (room.isStill ? drop : 0) : 0;
  const height = ABOVE + Math.max(asTable, asArrows);
  return {
    ...room,
    itemWidth,
    linkWidth,
    nodeWidth,
    pitch,
    perLine,
    lines,
    top,
    lineHeight,
    drop,
    places,
    tableX,
    height,
  };
}

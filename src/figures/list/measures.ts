// Lengths are in sixteenths of an em, as an array's are.
import { clamp } from '../../core/structures/bounds.js';
import type { LinkedNodes } from '../../core/structures/linked-nodes.js';
import { lettersIn, widthOf } from '../../ui/views/array-diagram/lettering.js';
import { boxText } from '../../ui/views/item-text.js';
import { windowsAround } from '../../ui/views/windows.js';

export const NODE_HEIGHT = 30;
/** The room above a line of nodes, for labels, or above a table, for its headings. */
export const ABOVE = 20;
/** A line has room under it for a node that is not linked in, and for that node's pointers. */
export const LINE_HEIGHT = 98;
/** How far below its line a node hangs while nothing leads to it. */
export const DROP = 38;
export const MAX_TABLE_ROWS = 20;

const SHORTEST_ARROW = 22;
const LONGEST_ARROW = 44;
const MAX_LINES = 4;
/** Items this near to the ends and to the latest change decide how wide the boxes are. */
const SAMPLE = 48;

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
  height: number;
}

function lettersOf(list: LinkedNodes<unknown>, place?: number): number {
  const { nodes, order, design } = list;
  const near = windowsAround(order.length, [place], SAMPLE, [place, 0, order.length - 1]).map((each) => order[each]);
  const sample = design.table && nodes.length <= SAMPLE ? nodes : near.map((pointer) => nodes[pointer ?? -1]);
  return Math.max(1, ...sample.map((node) => lettersIn(boxText(node?.item))));
}

/** One set of measures serves all these moments, so that nothing changes size in a motion. */
export function measuresOf(moments: { list: LinkedNodes<unknown>; place?: number }[], room: Room): Measures {
  const { table, isDouble } = moments[0]?.list.design ?? {};
  const { width, bend, slides } = room;
  const { letters = Math.max(...moments.map(({ list, place }) => lettersOf(list, place))) } = room;
  const linkWidth = table ? Math.max(34, widthOf(`${table.capacity}`.length, 14) + 8) : 16;
  const links = (isDouble ? 2 : 1) * linkWidth;
  // At least three nodes must fit a line, so on a phone a long item is set smaller.
  const itemWidth = clamp(widthOf(letters, 14) + 8, table ? 56 : 38, width / 3 - links - SHORTEST_ARROW);
  const nodeWidth = itemWidth + links;
  const perLine = Math.max(3, Math.floor((width + SHORTEST_ARROW) / (nodeWidth + SHORTEST_ARROW)));

  const count = table?.capacity ?? Math.max(room.nodes ?? 1, ...moments.map(({ list }) => list.order.length));
  // A table's free list begins a line of its own.
  const lines = room.lines ?? Math.min(MAX_LINES, Math.ceil((table ? count - 1 : count) / perLine)) + (table ? 1 : 0);
  const top = room.lines ? (Math.max(0, lines - Math.ceil(count / perLine)) * LINE_HEIGHT) / 2 : 0;
  const columns = Math.min(perLine, Math.max(2, count));
  const pitch = Math.min(nodeWidth + LONGEST_ARROW, (width - 4 - nodeWidth) / (columns - 1));

  const asTable = table && (slides || bend < 1) ? (Math.min(MAX_TABLE_ROWS, count) + 0.7) * NODE_HEIGHT : 0;
  const asArrows = slides || bend > 0 ? lines * LINE_HEIGHT - (room.isStill ? DROP : 0) : 0;
  const height = ABOVE + Math.max(asTable, asArrows);
  return { ...room, itemWidth, linkWidth, nodeWidth, pitch, perLine: columns, lines, top, height };
}

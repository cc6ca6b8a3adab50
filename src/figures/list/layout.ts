// Where each node stands: in a table, in lines of boxes and arrows, or on its way from one to the other.
import { clamp } from '../../core/structures/bounds.js';
import { NONE } from '../../core/structures/linked-nodes.js';
import { between } from '../../ui/motion/motion.js';
import type { Point } from '../../ui/views/array-diagram/track.js';
import { GAP, windowsAround } from '../../ui/views/windows.js';
import type { ListView } from './list-view.js';
import { ABOVE, MAX_TABLE_ROWS, type Measures, NODE_HEIGHT } from './measures.js';

/** A node, or the "…" that stands for some. */
export interface Place extends Point {
  /** Absent for a "…". */
  pointer?: number;
  /** The keyboard's place for it. */
  index: number;
  /** Lines run right and left in turn, so that an arrow is never longer than one step. */
  way: 1 | -1;
  state: 'linked' | 'loose' | 'free';
  angle: number;
  opacity: number;
}

export interface Layout {
  /** The list, and a table's free list, each in order. */
  chains: Place[][];
  /** All that is drawn. */
  places: Place[];
  /** Where the front and the other pointer are written when they are null. */
  nulls: Record<'pk' | 'kk', Point>;
}

/** Each node first slides along its row to its place in the list, and only then leaves that row, so that none passes through another. */
export const acrossAt = (bend: number): number => clamp(bend * 2, 0, 1);
const downAt = (bend: number) => clamp(bend * 2 - 1, 0, 1);

const leftOf = ({ perLine, pitch }: Measures) => (-(perLine - 1) * pitch) / 2;
const middleOfLine = (line: number, { top, lineHeight }: Measures) => top + ABOVE + NODE_HEIGHT / 2 + line * lineHeight;

function alongLines(rank: number, firstLine: number, measures: Measures): Pick<Place, 'x' | 'y' | 'way'> {
  const line = Math.floor(rank / measures.perLine);
  const way = line % 2 === 0 ? 1 : -1;
  const x = way * (leftOf(measures) + (rank % measures.perLine) * measures.pitch);
  return { x, y: middleOfLine(firstLine + line, measures), way };
}

/** Whether a new node's neighbour still links back past it. The node keeps out of that arrow's way. */
function isPassedBy({ list, locals }: ListView, index: number): boolean {
  const [pointer, after] = list.order.slice(index, index + 2);
  return (
    !!list.design.isDouble && pointer === locals.node && after !== undefined && list.nodeAt(after).prev !== pointer
  );
}

function listChain(view: ListView, measures: Measures): Place[] {
  const { list, place, cursor, unreachable } = view;
  const { order, design } = list;
  const { lines, perLine } = measures;
  const focus = design.table ? undefined : cursor;
  const near = place === undefined ? [] : [place, place - 1, place + 1];
  const room = Math.min(measures.places, (design.table ? lines - 1 : lines) * perLine);
  const shown = windowsAround(order.length, [focus, ...near], room, [focus ?? place, order.length - 1, 0]);

  return shown.map((index, rank) => {
    const spot = alongLines(rank, 0, measures);
    const pointer = order[index];
    const isLoose = unreachable.has(index);
    const isLost = list.isCutOff && pointer !== list.front && pointer !== list.rear;
    const hang = (isLoose && !list.isCutOff) || isPassedBy(view, index) ? measures.drop : 0;
    const [drop, angle] = isLost ? [measures.drop + (index % 3) * 7, 0.14 * (-1) ** index] : [hang, 0];
    const state = isLoose ? 'loose' : 'linked';
    return {
      ...spot,
      y: spot.y + drop,
      pointer,
      index: design.table ? (pointer ?? GAP) : index,
      state,
      angle,
      opacity: 1,
    };
  });
}

function freeChain({ list }: ListView, firstLine: number, measures: Measures): Place[] {
  const room = Math.min(measures.places, (measures.lines - firstLine) * measures.perLine);
  const slots: number[] = [];
  // A slot that has just been taken is in the list's line already.
  const first = list.order.includes(list.free) ? list.nodeAt(list.free).next : list.free;
  // A program's free list may run into its list, or into itself.
  const isFree = (slot: number) => slot !== NONE && !list.order.includes(slot) && !slots.includes(slot);
  for (let slot = first; isFree(slot) && slots.length <= room; slot = list.nodeAt(slot).next) slots.push(slot);
  const shown = slots.length > room ? [...slots.slice(0, room - 1), GAP] : slots;
  return shown.map((slot, rank) => ({
    ...alongLines(rank, firstLine, measures),
    pointer: slot === GAP ? undefined : slot,
    index: slot,
    state: 'free',
    angle: 0,
    opacity: 1,
  }));
}

function tableRows({ list, locals, added, cursor, unreachable }: ListView, { tableX }: Measures): Place[] {
  const anchors = [cursor, added, locals.old, locals.before, list.front, list.free].filter((slot) => slot !== NONE);
  return windowsAround(list.nodes.length, anchors, MAX_TABLE_ROWS).map((slot, row) => {
    const place = list.order.indexOf(slot);
    const inUse = unreachable.has(place) ? 'loose' : 'linked';
    const [x, y] = [tableX, ABOVE + (row + 0.5) * NODE_HEIGHT];
    const pointer = slot === GAP ? undefined : slot;
    return { x, y, way: 1, pointer, index: slot, state: place < 0 ? 'free' : inUse, angle: 0, opacity: 1 };
  });
}

export function layoutOf(view: ListView, measures: Measures): Layout {
  const { bend, perLine, nodeWidth, width } = measures;
  const inList = listChain(view, measures);
  const x = leftOf(measures) - nodeWidth / 2;
  if (!view.list.design.table) {
    // A program may have a null pointer while it has nodes, which the label must keep clear of.
    const isInTheWay = inList.length > 1 || view.list.nodes[view.list.order[0] ?? 0]?.fate;
    const y = middleOfLine(0, measures) - (isInTheWay ? (NODE_HEIGHT + ABOVE) / 2 : 0);
    return {
      chains: [inList],
      places: inList,
      nulls: { pk: { x, y }, kk: { x: Math.min(x + 2 * measures.pitch, width / 8), y } },
    };
  }

  const freeLine = Math.max(1, Math.ceil(inList.length / perLine));
  const rows = tableRows(view, measures);
  const rowOf = ({ pointer }: Place) => rows.find((row) => pointer !== undefined && row.pointer === pointer);
  const [across, down] = [acrossAt(bend), downAt(bend)];
  const moved = (place: Place): Place => {
    const row = rowOf(place);
    if (!row) return { ...place, opacity: down };
    return {
      ...place,
      x: between(row.x, place.x, across),
      y: between(row.y, place.y, down),
      way: down > 0.5 ? place.way : 1,
    };
  };
  const chains = [inList, freeChain(view, freeLine, measures)].map((chain) => chain.map(moved));
  const inChains = new Set(chains.flat().map(({ pointer }) => pointer));
  const onlyRows = rows.filter(({ pointer }) => pointer === undefined || !inChains.has(pointer));
  const places = [...chains.flat(), ...onlyRows.map((row) => ({ ...row, opacity: 1 - across }))];

  const underTable = ABOVE + (rows.length + 0.4) * NODE_HEIGHT;
  const nullAt = (line: number) => ({
    x: between(-nodeWidth / 2, x, across),
    y: between(underTable, middleOfLine(line, measures), down),
  });
  return {
    chains,
    places: places.filter(({ opacity }) => opacity > 0),
    nulls: { pk: nullAt(0), kk: nullAt(freeLine) },
  };
}

import { nothing } from 'lit';
import { boardCols } from '../../core/programs/program.js';
import { hasStep } from '../../core/structures/steps.js';
import { gameIn, type GameState, type QueueMoment } from '../../ui/frames/frame.js';
import { titleOf } from '../../ui/views/names.js';
import type { Drawing, Figure } from '../structure/figure.js';
import { type ListView, listView } from './list-view.js';
import { measuresOf, type Room } from './measures.js';
import { listPicture } from './picture.js';
import { facts, fullness, listTable } from './words.js';

/** A game has three lines of nodes where they are this wide, and two on a phone. */
const WIDE = 440;
/** A snake changes only at its ends, where no arrow has to pass over a loose node, so its lines stand closer. */
const IN_A_GAME = { lineHeight: 78, drop: 16 };
const ON_A_PHONE = { lineHeight: 70, drop: 12 };
const IN_A_PROGRAM = { lineHeight: 94, drop: 30 };
/** A list alone has room for this many from the start, so that its buttons seldom move. */
const USUAL_NODES = 6;

const PICTURES = ['array', 'ring', 'bend', 'arrows'] as const;

/** A tick adds its node before it frees one. This counts that node whether or not it is there yet. */
const nodesOfTick = ({ steps, allSteps }: QueueMoment, { order }: ListView['list']) =>
  order.length +
  Number(steps.length === allSteps.length || !hasStep(steps, 'list.new') || hasStep(steps, 'list.delete'));

/** A game's picture never changes height. A snake that fits two lines is drawn so large that they fill the room of three. */
function roomInGame({ frame, width, names }: Drawing, { program }: GameState, view: ListView): Room {
  const letters = `${boardCols(program) - 1},${program.screen.rows - 1}`.length;
  const common = { width, bend: 1, letters, nodes: nodesOfTick(frame, view.list), spacing: IN_A_GAME };
  if (width < WIDE) return { ...common, lines: 2, spacing: ON_A_PHONE };
  const measure = (room: Room) => measuresOf([view], room, names);
  const small = { ...common, lines: 3 };
  const zoom = measure(small).height / measure({ ...common, lines: 2 }).height;
  const large = { ...common, lines: 2, zoom, width: width / zoom };
  return common.nodes <= 2 * measure(large).perLine ? large : small;
}

/** Of a table's free list, which may be long and tells little, one line is drawn. */
function roomInProgram({ width, names }: Drawing, view: ListView): Room {
  const room = { width, bend: 1, spacing: IN_A_PROGRAM };
  if (!view.list.design.table) return room;
  const { perLine, lines } = measuresOf([view], room, names);
  return { ...room, lines: Math.min(lines, Math.ceil(Math.max(1, view.list.order.length) / perLine) + 1) };
}

/** A table has a slider, unless the page asks for just one of its two pictures. Any other list has only arrows. */
function roomOf(drawing: Drawing, view: ListView): Room {
  const { frame, show, hasOwnShow, width, bend } = drawing;
  const { list } = view;
  const game = gameIn(frame);
  if (game) return roomInGame(drawing, game, view);
  if (frame.kind === 'found') return roomInProgram(drawing, view);
  const mayGrow = show.includes('buttons') || show.includes('enqueue');
  if (!list.design.table)
    return { width, bend: 1, nodes: mayGrow ? Math.max(USUAL_NODES, list.size + list.dummies + 1) : 1 };
  const slides = !hasOwnShow || show.includes('bend') || (show.includes('array') && show.includes('arrows'));
  return slides ? { width, bend, slides } : { width, bend: Number(show.includes('arrows')) };
}

/** A structure whose items lie in nodes. */
export function listFigure(drawing: Drawing): Figure {
  const { frame, names, show, say, motion, explorer } = drawing;
  const view = listView(frame, { names, show, say });
  const { list } = view;
  const { table: isTable } = list.design;
  const label = say(titleOf(list));
  const count = isTable ? list.nodes.length : list.order.length;
  const explored = { label, count, start: isTable ? Math.max(0, list.front) : 0, isRunning: frame.isRunning };
  const cursor = explorer.cursorIn(explored);
  const room = roomOf(drawing, view);
  const picture = () => [
    explorer.list(explored, 'array', listPicture(frame, { names, show, say, cursor }, room, { motion, isList: true })),
    room.slides ? drawing.slider('tableToArrows') : nothing,
  ];

  return {
    look: 'has-array has-nodes',
    pictures: PICTURES.some((word) => show.includes(word)) ? picture() : nothing,
    fullness: () => fullness(view),
    facts: () => facts(view),
    table: () => listTable(view, cursor),
    opening: isTable ? 'tableMoves' : 'listMoves',
  };
}

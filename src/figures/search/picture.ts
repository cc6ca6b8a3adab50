// A search, drawn over a board. The game's console and the quiz both draw it with this.
import { html, svg, type TemplateResult } from 'lit';
import type { ProgramState } from '../../core/programs/program.js';
import { type Cell, sameCell } from '../../core/structures/cell.js';
import type { SearchKey } from '../../i18n/messages/search.js';
import type { Translator } from '../../i18n/translator.js';
import { label } from '../../ui/views/array-diagram/lettering.js';
import { type Point, pointBetween } from '../../ui/views/array-diagram/track.js';
import { classes } from '../../ui/views/widgets.js';

/** A cell's width in the picture. */
export const SIDE = 32;
/** From a cell's middle, as a share of the way to the next one's. */
const TO_THE_EDGE = 0.45;

/** Each state has a shape of its own, drawn round the middle of a cell, so that it needs no colour. */
const SHAPES = {
  taken: 'm-9-13h18q4 0 4 4v18q0 4-4 4h-18q-4 0-4-4v-18q0-4 4-4z',
  current: 'm-15-15h30v30h-30z',
  waiting: 'm-13 0a13 13 0 0 0 26 0a13 13 0 0 0-26 0z',
};
type State = keyof typeof SHAPES;

/** The cells in each state, and what is drawn between and on them. */
export interface SearchMarks extends Record<State, Cell[]> {
  /** From the head to the food. */
  path: Cell[];
  /** From each cell to a neighbour that it has enqueued. */
  links: Cell[][];
  numbers: [Cell, number][];
}

/** The head and the food must show through a search's marks. */
export const holdsPiece = ({ head, food }: ProgramState, cell: Cell): boolean =>
  [head, ...food].some((other) => sameCell(other, cell));

const path = (look: string, outlines: string[]) => svg`<path class=${look} d=${outlines.join('')} />`;

/** It belongs in an SVG element of the class `search`, whose cells are SIDE wide and `height` tall. */
export function searchMarks(marks: SearchMarks, program: ProgramState, height = SIDE): unknown[] {
  const middleOf = ({ x, y }: Cell): Point => ({ x: (x + 0.5) * SIDE, y: (y + 0.5) * height });
  const isOccupied = (cell: Cell) => holdsPiece(program, cell);

  const shapes = (state: State) => {
    const outlineAt = (cell: Cell) => `M${middleOf(cell).x} ${middleOf(cell).y}${SHAPES[state]}`;
    const free = marks[state].filter((cell) => !isOccupied(cell));
    return [path(state, free.map(outlineAt)), path(`${state} hollow`, marks[state].filter(isOccupied).map(outlineAt))];
  };

  /** A line through neighbouring cells. It stops at the edge of the head, and of the food. */
  const line = (cells: Cell[]) => {
    const points = cells.map((cell, place) => {
      const next = cells[place + 1] ?? cells[place - 1] ?? cell;
      return pointBetween(middleOf(cell), middleOf(next), isOccupied(cell) ? TO_THE_EDGE : 0);
    });
    return points.map(({ x, y }, place) => `${place === 0 ? 'M' : 'L'}${x} ${y}`).join('');
  };

  const taken = new Set(marks.taken);
  const number = ([cell, value]: [Cell, number]) =>
    label(middleOf(cell), classes('order', taken.has(cell) && 'on-dark', isOccupied(cell) && 'on-piece'), 12.5, value);

  return [
    path('links', marks.links.map(line)),
    shapes('taken'),
    shapes('waiting'),
    path('route', [line(marks.path)]),
    shapes('current'),
    marks.numbers.map(number),
  ];
}

/** An item of a legend, which says what one of those marks means. */
export function legendItem(name: State | 'path', t: Translator<SearchKey>): TemplateResult {
  const mark = name === 'path' ? path('route', ['M-21 0h42']) : path(name, ['M0 0', SHAPES[name]]);
  return html`<li><svg class="search" viewBox="-21 -21 42 42" aria-hidden="true">${mark}</svg>${t(name)}</li>`;
}

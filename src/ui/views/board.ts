import { html, nothing, svg, type TemplateResult } from 'lit';
import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { clamp, range } from '../../core/structures/bounds.js';
import { type Cell, sameCell } from '../../core/structures/cell.js';
import { itemsOf } from '../../core/structures/queue.js';
import { classes } from './widgets.js';
import { MAX_BOARD_COLS, MAX_BOARD_ROWS, type Window } from './windows.js';

const SIDE = 28;

export interface BoardView {
  program: ProgramState;
  /** What stands in the cells: the game, each cell's index, or nothing. */
  shows: 'game' | 'indices' | 'nothing';
  /** The window on a large board has this point as near its centre as the edges allow. */
  centre: { x: number; y: number };
  marked?: Cell;
  chosen?: Cell;
  /** Absent when pointing at a cell does nothing. */
  choose?(cell: Cell): void;
}

function windowOf({ program, centre }: BoardView): Window {
  const startOf = (middle: number, shown: number, all: number) => clamp(Math.ceil(middle - shown / 2), 0, all - shown);
  const cols = Math.min(boardCols(program), MAX_BOARD_COLS);
  const rows = Math.min(program.screen.rows, MAX_BOARD_ROWS);
  return {
    cols,
    rows,
    left: startOf(centre.x, cols, boardCols(program)),
    top: startOf(centre.y, rows, program.screen.rows),
  };
}

const isInside = ({ x, y }: Cell, { left, top, cols, rows }: Window) =>
  x >= left && x < left + cols && y >= top && y < top + rows;

/** What lies on a cell of the board. */
export function contentAt(program: ProgramState, cell: Cell): 'head' | 'snake' | 'food' | 'wall' | 'empty' {
  const isHere = (other: Cell) => sameCell(other, cell);
  if (isHere(program.head)) return 'head';
  if (program.food.some(isHere)) return 'food';
  // Segments that an overwritten queue has forgotten are still on the map.
  if (itemsOf(program.body).some(isHere) || program.map?.peek(cell)) return 'snake';
  return program.isOpen(cell) ? 'empty' : 'wall';
}

const square = ({ x, y }: Cell, look: string) =>
  svg`<rect class=${look} x=${x * SIDE} y=${y * SIDE} width=${SIDE} height=${SIDE} />`;

const text = ({ x, y }: Cell, look: string, words: unknown) =>
  svg`<text class=${look} x=${(x + 0.5) * SIDE} y=${(y + 0.5) * SIDE}>${words}</text>`;

function cellPicture({ program, shows }: BoardView, cell: Cell): unknown {
  const { screen, traits } = program;
  const cols = boardCols(program);
  if (shows === 'indices') return text(cell, cols * screen.rows > 999 ? 'index small' : '', cell.y * cols + cell.x);
  const char = screen.charAt(cell.x * (traits.cellWidth ?? 1), cell.y);
  if (shows === 'nothing' || char === ' ') return nothing;
  return svg`${square(cell, contentAt(program, cell))}${text(cell, '', char)}`;
}

/** The board with its columns and rows numbered; of a large one, the part that matters. */
export function board(view: BoardView): TemplateResult {
  const window = windowOf(view);
  const { left, top, cols, rows } = window;
  const cells = range(top, rows).flatMap((y) => range(left, cols).map((x) => ({ x, y })));
  const lines = [
    ...range(left, cols + 1).map((x) => `M${x * SIDE} ${top * SIDE}v${rows * SIDE}`),
    ...range(top, rows + 1).map((y) => `M${left * SIDE} ${y * SIDE}h${cols * SIDE}`),
  ];
  const outline = (cell: Cell | undefined, look: string) =>
    cell && isInside(cell, window) ? square(cell, look) : nothing;
  const point = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: SVGElement }) => {
    const field = currentTarget.getBoundingClientRect();
    const x = left + Math.floor(((clientX - field.left) / field.width) * cols);
    const y = top + Math.floor(((clientY - field.top) / field.height) * rows);
    if (isInside({ x, y }, window)) view.choose?.({ x, y });
  };

  // One row and one column more, for the numbers.
  const viewBox = [(left - 1) * SIDE, (top - 1) * SIDE, (cols + 1) * SIDE + 3, (rows + 1) * SIDE + 3];
  return html`<svg class=${classes('board', view.choose && 'pointable')}
    aria-hidden="true" viewBox=${viewBox.join(' ')}>
    <rect class="field" x=${left * SIDE} y=${top * SIDE} width=${cols * SIDE} height=${rows * SIDE} @click=${point} />
    ${cells.map((cell) => cellPicture(view, cell))}
    <path class="lines" d=${lines.join('')} />
    ${range(left, cols).map((x) => text({ x, y: top - 1 }, 'index', x))}
    ${range(top, rows).map((y) => text({ x: left - 1, y }, 'index', y))}
    ${outline(view.marked, 'marked')}${outline(view.chosen, 'chosen')}
  </svg>`;
}

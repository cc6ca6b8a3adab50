import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Program } from '../../programs/program.js';
import { cellOfIndex, sameCell, type Cell } from '../../structures/cell.js';
import { itemsOf } from '../../structures/queue.js';
import type { Viewing } from './pictures.js';
import { cellAnswer, MOST_COLS, MOST_ROWS } from './question.js';

const CELL = 28;

const every = (count: number) => Array.from({ length: count }, (_, place) => place);

/** The first column or row of a window that has `middle` as near its centre as the edges allow. */
const startOf = (middle: number, shown: number, all: number) =>
  Math.max(0, Math.min(all - shown, Math.ceil(middle - shown / 2)));

function lookOf(program: Program, cell: Cell): string {
  if (sameCell(cell, program.head)) return 'head';
  if (program.food.some((food) => sameCell(food, cell))) return 'food';
  return itemsOf(program.body).some((segment) => sameCell(segment, cell)) ? 'live' : 'wall';
}

/** The board with its columns and rows numbered; of a large one, the part that matters. */
export function board(program: Program, viewing: Viewing): TemplateResult {
  const { question, isAfter, chosen } = viewing;
  const choose = question.pointsAt === 'cell' ? viewing.choose : undefined;
  const { screen, traits } = program;
  const scale = traits.cellWidth ?? 1;
  const width = screen.cols / scale;
  const [cols, rows] = [Math.min(width, MOST_COLS), Math.min(screen.rows, MOST_ROWS)];
  // A question about an index shows a bare grid, and not even where on it the answer lies.
  const isBare = question.steps.length === 0;
  const { head } = question.before;
  const ends = isBare && !isAfter ? [question.asked ?? { x: 0, y: 0 }] : [head, question.shown ?? head];
  const middle = (axis: 'x' | 'y') => (ends[0]![axis] + ends.at(-1)![axis]) / 2;
  const [left, top] = [startOf(middle('x'), cols, width), startOf(middle('y'), rows, screen.rows)];
  const cells = every(cols * rows)
    .map((index) => cellOfIndex(index, cols))
    .map(({ x, y }) => ({ x: x + left, y: y + top }));

  const isShown = (cell?: Cell) => cells.some((each) => sameCell(each, cell));
  const square = (cell: Cell | undefined, look: string) =>
    isShown(cell)
      ? svg`<rect class=${look} x=${(cell!.x - left) * CELL} y=${(cell!.y - top) * CELL} width=${CELL} height=${CELL} />`
      : nothing;
  const text = ({ x, y }: Cell, look: string, words: unknown) =>
    svg`<text class=${look} x=${(x - left + 0.5) * CELL} y=${(y - top + 0.5) * CELL}>${words}</text>`;
  const content = (cell: Cell) => {
    if (isBare)
      return isAfter ? text(cell, width * screen.rows > 999 ? 'index small' : '', cell.y * width + cell.x) : nothing;
    const char = screen.charAt(cell.x * scale, cell.y);
    return char === ' ' ? nothing : svg`${square(cell, lookOf(program, cell))}${text(cell, '', char)}`;
  };
  const point = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const box = (currentTarget as Element).querySelector('.field')!.getBoundingClientRect();
    const x = left + Math.floor(((clientX - box.left) / box.width) * cols);
    const y = top + Math.floor(((clientY - box.top) / box.height) * rows);
    if (isShown({ x, y })) choose?.(cellAnswer({ x, y })!);
  };
  const lines = [
    ...every(cols + 1).map((col) => `M${col * CELL} 0V${rows * CELL}`),
    ...every(rows + 1).map((row) => `M0 ${row * CELL}H${cols * CELL}`),
  ];

  // The prompt says in words all that this shows and the question needs.
  return html`<svg class="board ${choose ? 'pointable' : ''}" aria-hidden="true" @click=${point}
    viewBox="${-CELL} ${-CELL} ${(cols + 1) * CELL + 3} ${(rows + 1) * CELL + 3}">
    <rect class="field" width=${cols * CELL} height=${rows * CELL} />
    ${cells.map(content)}
    <path class="lines" d=${lines.join('')} />
    ${every(cols).map((col) => text({ x: left + col, y: top - 1 }, 'index', left + col))}
    ${every(rows).map((row) => text({ x: left - 1, y: top + row }, 'index', top + row))}
    ${square(isAfter ? question.shown : question.asked, 'marked')}
    ${square(
      cells.find((cell) => cellAnswer(cell) === chosen),
      'chosen',
    )}
  </svg>`;
}

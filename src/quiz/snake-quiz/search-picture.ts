import { html, nothing, svg, type TemplateResult } from 'lit';
import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { range } from '../../core/structures/bounds.js';
import type { Cell } from '../../core/structures/cell.js';
import { itemsOf } from '../../core/structures/queue.js';
import { legendItem, type SearchMarks, searchMarks, SIDE } from '../../figures/search/picture.js';
import { queueRow } from '../../figures/search/queue-row.js';
import { FIRST_NUMBER } from '../../figures/search/search-state.js';
import { searchMessages } from '../../i18n/messages/search.js';
import { paragraph, textOf } from '../../i18n/phrase.js';
import { arrayDiagram } from '../../ui/views/array-diagram/array-diagram.js';
import type { SearchScene } from '../questions/question.js';
import type { PictureOptions } from './picture-options.js';

const WIDEST_ROW = 420;

/** A question may be printed, so each thing on the board has a shape of its own. They are drawn round (0,0). */
const PIECES = {
  head: svg`<circle class="head" r="12" /><path class="eyes" d="M-4-3v2M4-3v2M-4 5q4 3 8 0" />`,
  snake: svg`<rect class="segment" x="-13" y="-7" width="26" height="14" rx="7" />`,
  food: svg`<path class="food" d="M0-12 10 0 0 12-10 0z" />`,
};

const middleOf = ({ x, y }: Cell) => `${(x + 0.5) * SIDE} ${(y + 0.5) * SIDE}`;
const on = (cell: Cell, shape: unknown) => svg`<g transform="translate(${middleOf(cell)})">${shape}</g>`;
const listOf = (cells: readonly Cell[]) => cells.map(textOf).join(' ');

/** The answer adds the next dequeue, or the path. Cells are numbered by their place in the queue, or on the path. */
function marksOf(
  { taken = [], waiting = [], added = [], path = [] }: SearchScene,
  head: Cell,
  isAfter: boolean,
): SearchMarks {
  const numbered = (cells: Cell[]) => cells.map((cell, place): [Cell, number] => [cell, place + FIRST_NUMBER]);
  if (!isAfter) return { taken, waiting, current: [], path: [], links: [], numbers: numbered(waiting) };
  const stillWaiting = [...waiting.slice(1), ...added];
  return {
    taken,
    current: waiting.slice(0, 1),
    waiting: stillWaiting,
    path: path.length > 0 ? [head, ...path] : [],
    links: added.map((cell) => [...waiting.slice(0, 1), cell]),
    numbers: [...numbered(stillWaiting), ...numbered(path)],
  };
}

function boardOf(program: ProgramState, marks: SearchMarks): TemplateResult {
  const [cols, rows] = [boardCols(program), program.screen.rows];
  const grid = [
    ...range(0, cols + 1).map((x) => `M${x * SIDE} 0v${rows * SIDE}`),
    ...range(0, rows + 1).map((y) => `M0 ${y * SIDE}h${cols * SIDE}`),
  ];
  const index = (cell: Cell, number: number) => on(cell, svg`<text class="index">${number}</text>`);
  const body = `M${itemsOf(program.body).map(middleOf).join('L')}`;
  // The numbers of the rows and columns lie outside the board.
  const viewBox = [-0.8 * SIDE, -0.8 * SIDE, (cols + 0.9) * SIDE, (rows + 0.9) * SIDE];
  return html`<svg class="board search" aria-hidden="true" viewBox=${viewBox.join(' ')}>
    <path class="lines" d=${grid.join('')} />
    ${range(0, cols).map((x) => index({ x, y: -0.9 }, x))}${range(0, rows).map((y) => index({ x: -0.9, y }, y))}
    <path class="skin" d=${body} /><path class="flesh" d=${body} />
    ${on(program.head, PIECES.head)}${program.food.map((cell) => on(cell, PIECES.food))}
    ${searchMarks(marks, program)}
  </svg>`;
}

function rowOf(program: ProgramState, cells: Cell[], stressed: Cell[], { width, say }: PictureOptions): TemplateResult {
  const entries = cells.map((cell, index) => ({ cell, index }));
  const state = { entries, waiting: entries, added: entries.filter(({ cell }) => stressed.includes(cell)) };
  const row = queueRow(state, program, say, { width: Math.min(width, WIDEST_ROW), places: cells.length });
  return html`<div class="array queue" translate="no" aria-hidden="true">${arrayDiagram(row)}</div>`;
}

function legend(marks: SearchMarks, { t, say }: PictureOptions): TemplateResult {
  const piece = (shape: unknown, name: string) =>
    html`<li><svg class="search" viewBox="-15 -15 30 30">${shape}</svg>${name}</li>`;
  const shown = (['waiting', 'current', 'taken', 'path'] as const).filter((name) => marks[name].length > 0);
  return html`<ul class="legend" aria-hidden="true">
    ${piece(PIECES.head, t('head'))}${piece(PIECES.snake, say('snake'))}${piece(PIECES.food, say('food'))}
    ${shown.map((name) => legendItem(name, searchMessages(t.language)))}
  </ul>`;
}

/** The board for a screen reader. The prompt and the verdict tell the rest. */
function inWords(program: ProgramState, { taken = [] }: SearchScene, { t }: PictureOptions): string {
  const size = { cols: boardCols(program), rows: program.screen.rows };
  const sentences = [
    t.phrase('spokenBoard', size),
    t.phrase('spokenSnake', { cells: listOf(itemsOf(program.body).reverse()) }),
    taken.length > 0 ? t.phrase('spokenTaken', { cells: listOf(taken) }) : [],
  ];
  return paragraph(sentences).map(textOf).join('');
}

/** A small board, with the search on it. */
export function searchPicture(program: ProgramState, scene: SearchScene, options: PictureOptions): TemplateResult {
  const marks = marksOf(scene, program.head, options.isAfter);
  const stressed = options.isAfter ? (scene.added ?? []) : marks.waiting.slice(0, 1);
  return html`<p class="unseen">${inWords(program, scene, options)}</p>
    ${boardOf(program, marks)}${legend(marks, options)}
    ${marks.waiting.length > 0 ? rowOf(program, marks.waiting, stressed, options) : nothing}`;
}

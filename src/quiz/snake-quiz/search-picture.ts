import { html, nothing, svg, type TemplateResult } from 'lit';
import { paragraph, textOf } from '../../i18n/phrase.js';
import { searchVoices } from '../../i18n/voices.js';
import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { range } from '../../core/structures/bounds.js';
import type { Cell } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import { itemsOf } from '../../core/structures/queue.js';
import { band } from '../../ui/views/array-diagram/array-diagram.js';
import { trackOf } from '../../ui/views/array-diagram/track.js';
import { classes } from '../../ui/views/widgets.js';
import type { SearchScene } from '../questions/question.js';
import type { Viewing } from './pictures.js';

const SIDE = 28;
const WIDEST_ROW = 420;

/** Each thing on the board has a shape of its own, so that it needs no colour. They are drawn round (0,0). */
const SHAPES = {
  head: svg`<circle class="head" r="12" /><path class="eyes" d="M-4-3v2M4-3v2M-4 5q4 3 8 0" />`,
  snake: svg`<rect class="segment" x="-13" y="-7" width="26" height="14" rx="7" />`,
  food: svg`<path class="food" d="M0-13 11 0 0 13-11 0z" />`,
  taken: svg`<rect class="taken" x="-10" y="-10" width="20" height="20" rx="3" /><path class="cross" d="m-4-4 8 8m0-8-8 8" />`,
  waiting: svg`<circle class="waiting" r="11" />`,
};

const MOVE = svg`<circle class="move" r="8.5" />`;
/** The food must show through. */
const LAST_MOVE = svg`<g class="move last" />`;

const middleOf = ({ x, y }: Cell) => `${(x + 0.5) * SIDE} ${(y + 0.5) * SIDE}`;
const on = (cell: Cell, shape: unknown, look = '') =>
  svg`<g class=${look} transform="translate(${middleOf(cell)})">${shape}</g>`;
const line = (cells: Cell[], look: string) => svg`<path class=${look} d="M${cells.map(middleOf).join('L')}" />`;
const listOf = (cells: readonly Cell[]) => cells.map(textOf).join(' ');

/** What is drawn of the search, before the answer or after it. */
interface Marks {
  taken: Cell[];
  waiting: Cell[];
  /** Those of the waiting cells that the question is about. */
  stressed: Cell[];
  path: Cell[];
}

function marksOf({ taken = [], waiting = [], added = [], path = [] }: SearchScene, isAfter: boolean): Marks {
  const front = waiting.slice(0, 1);
  if (!isAfter) return { taken, waiting, stressed: front, path: [] };
  return { taken: [...taken, ...front], waiting: [...waiting.slice(1), ...added], stressed: added, path };
}

function boardOf(program: ProgramState, { taken, waiting, stressed, path }: Marks): TemplateResult {
  const [cols, rows] = [boardCols(program), program.screen.rows];
  const grid = [
    ...range(0, cols + 1).map((x) => `M${x * SIDE} 0v${rows * SIDE}`),
    ...range(0, rows + 1).map((y) => `M0 ${y * SIDE}h${cols * SIDE}`),
  ];
  const index = (cell: Cell, number: number) => on(cell, svg`<text class="index">${number}</text>`);
  const numbered = (shape: unknown) => (cell: Cell, place: number) =>
    on(cell, [shape, svg`<text>${place + 1}</text>`], classes(stressed.includes(cell) && 'stressed'));
  const body = itemsOf(program.body);
  // The numbers of the rows and columns lie outside the board.
  const viewBox = [-0.8 * SIDE, -0.8 * SIDE, (cols + 0.9) * SIDE, (rows + 0.9) * SIDE];
  return html`<svg class="board hunt" aria-hidden="true" viewBox=${viewBox.join(' ')}>
    <path class="lines" d=${grid.join('')} />
    ${range(0, cols).map((x) => index({ x, y: -0.9 }, x))}${range(0, rows).map((y) => index({ x: -0.9, y }, y))}
    ${path.length > 0 ? line([program.head, ...path], 'route') : nothing}
    ${line(body, 'skin')}${line(body, 'flesh')}${on(program.head, SHAPES.head)}
    ${program.food.map((cell) => on(cell, SHAPES.food))}
    ${taken.map((cell) => on(cell, SHAPES.taken))}${waiting.map(numbered(SHAPES.waiting))}
    ${path.map((cell, place) => numbered(place < path.length - 1 ? MOVE : LAST_MOVE)(cell, place))}
  </svg>`;
}

function queueRow({ waiting, stressed }: Marks, { width, say }: Viewing): TemplateResult {
  const row = band({
    track: trackOf({ shown: range(0, waiting.length), base: 1, letters: 3, width: Math.min(width, WIDEST_ROW) }),
    slotAt: (place) => ({
      value: waiting[place],
      look: classes('waits', stressed.includes(at(waiting, place)) && 'written'),
    }),
    markers: [
      { name: say('front'), look: 'pk', index: 0 },
      { name: say('rear'), look: 'kk', index: waiting.length - 1 },
    ],
  });
  return html`<div class="array" translate="no" aria-hidden="true">${row}</div>`;
}

function legend({ taken, waiting }: Marks, { t, say }: Viewing): TemplateResult {
  const search = searchVoices[t.language];
  const names = {
    head: t('head'),
    snake: say('snake'),
    food: say('food'),
    taken: search('taken'),
    waiting: search('waiting'),
  };
  const shown: (keyof typeof SHAPES)[] = ['head', 'snake', 'food'];
  if (taken.length > 0) shown.push('taken');
  if (waiting.length > 0) shown.push('waiting');
  const item = (name: keyof typeof SHAPES) =>
    html`<span><svg class="hunt" viewBox="-14 -14 28 28">${SHAPES[name]}</svg>${names[name]}</span>`;
  return html`<p class="legend" aria-hidden="true">${shown.map(item)}</p>`;
}

/** The board for a screen reader. The prompt and the verdict tell the rest. */
function inWords(program: ProgramState, { taken = [] }: SearchScene, { t }: Viewing): string {
  const size = { cols: boardCols(program), rows: program.screen.rows };
  const sentences = [
    t.phrase('spokenBoard', size),
    t.phrase('spokenSnake', { cells: listOf(itemsOf(program.body).reverse()) }),
    taken.length > 0 ? t.phrase('spokenTaken', { cells: listOf(taken) }) : [],
  ];
  return paragraph(sentences).map(textOf).join('');
}

/** A small board, with the search on it. The answer adds the next dequeue, or the path. */
export function searchPicture(program: ProgramState, scene: SearchScene, viewing: Viewing): TemplateResult {
  const marks = marksOf(scene, viewing.isAfter);
  return html`<p class="unseen">${inWords(program, scene, viewing)}</p>
    ${boardOf(program, marks)}${legend(marks, viewing)}${marks.waiting.length > 0 ? queueRow(marks, viewing) : nothing}`;
}

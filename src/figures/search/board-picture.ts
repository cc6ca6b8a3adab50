import { html, nothing, svg, type TemplateResult } from 'lit';
import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { sameCell } from '../../core/structures/cell.js';
import { label } from '../../ui/views/array-diagram/lettering.js';
import { pointBetween, type Point } from '../../ui/views/array-diagram/track.js';
import { SHAPES, SIDE, type State } from './shapes.js';
import { FIRST_NUMBER, type Entry, type Stage } from './stage.js';

/** On a larger board, the cells are too small for numbers. */
const MOST_NUMBERED = { cols: 24, rows: 16 };
/** From a cell's middle, as a share of the way to the next one's. */
const TO_THE_EDGE = 0.45;

const moveTo = ({ x, y }: Point) => `M${x} ${y}`;
const path = (look: string, outlines: string[]) => svg`<path class=${look} d=${outlines.join('')} />`;

/** A stage of the search, to lie over the board. */
export function boardPicture(
  { entries, taken, current, waiting, ending }: Stage,
  program: ProgramState,
): TemplateResult {
  const { screen, traits, food } = program;
  const cols = boardCols(program);
  const height = (SIDE * traits.aspect) / (traits.cellWidth ?? 1);
  const middleOf = ({ cell }: Entry) => ({ x: (cell.x + 0.5) * SIDE, y: (cell.y + 0.5) * height });
  // The head and the food must show through.
  const isOccupied = ({ cell, from }: Entry) => !from || food.some((each) => sameCell(each, cell));

  const outlines = (state: State, some: Entry[]) => some.map((entry) => moveTo(middleOf(entry)) + SHAPES[state]);
  const cells = (state: State, some: Entry[]) => [
    path(
      state,
      outlines(
        state,
        some.filter((entry) => !isOccupied(entry)),
      ),
    ),
    path(`${state} hollow`, outlines(state, some.filter(isOccupied))),
  ];

  /** A line through neighbouring cells. It stops at the edge of the head, and of the food. */
  const line = (through: Entry[]) => {
    const points = through.map((entry, place) => {
      const next = through[place + 1] ?? through[place - 1] ?? entry;
      return pointBetween(middleOf(entry), middleOf(next), isOccupied(entry) ? TO_THE_EDGE : 0);
    });
    return points.map(({ x, y }, place) => `${place === 0 ? 'M' : 'L'}${x} ${y}`).join('');
  };
  const links = entries.map((entry) => (entry.from ? line([entry.from, entry]) : ''));

  const route = ending?.path ?? [];
  const offRoute = new Set(taken);
  for (const entry of route) offRoute.delete(entry);
  const number = (entry: Entry) => {
    const look = offRoute.has(entry) ? 'order on-dark' : 'order';
    return isOccupied(entry) ? nothing : label(middleOf(entry), look, 12.5, entry.index + FIRST_NUMBER);
  };
  const hasNumbers = cols <= MOST_NUMBERED.cols && screen.rows <= MOST_NUMBERED.rows;

  return html`<svg class="search" viewBox="0 0 ${cols * SIDE} ${screen.rows * height}" preserveAspectRatio="none"
    aria-hidden="true">
    ${path('links', links)}
    ${cells('taken', [...offRoute])}
    ${cells('waiting', waiting)}
    ${path('route', [line(route)])}
    ${cells('current', current ? [current] : [])}
    ${hasNumbers ? entries.map(number) : nothing}
  </svg>`;
}

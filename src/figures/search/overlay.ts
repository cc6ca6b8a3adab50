import { html, type TemplateResult } from 'lit';
import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { holdsPiece, type SearchMarks, searchMarks, SIDE } from './picture.js';
import { FIRST_NUMBER, type SearchEntry, type SearchState } from './search-state.js';

/** On a larger board, the cells are too small for numbers. */
const MAX_NUMBERED = { cols: 24, rows: 16 };

const cellsOf = (entries: SearchEntry[]) => entries.map(({ cell }) => cell);

function marksOf({ entries, taken, current, waiting, ending }: SearchState, numbered: SearchEntry[]): SearchMarks {
  const path = new Set(ending?.path);
  return {
    taken: cellsOf(taken.filter((entry) => !path.has(entry))),
    current: current ? [current.cell] : [],
    waiting: cellsOf(waiting),
    path: cellsOf([...path]),
    links: entries.map(({ from, cell }) => (from ? [from.cell, cell] : [])),
    numbers: numbered.map(({ cell, index }) => [cell, index + FIRST_NUMBER]),
  };
}

/** The pilot's search as it stands, to lie over a game's console. */
export function searchOverlay(search: SearchState, program: ProgramState): TemplateResult {
  const { screen, traits } = program;
  const cols = boardCols(program);
  const height = (SIDE * traits.aspect) / (traits.cellWidth ?? 1);
  const hasNumbers = cols <= MAX_NUMBERED.cols && screen.rows <= MAX_NUMBERED.rows;
  const numbered = hasNumbers ? search.entries.filter(({ cell }) => !holdsPiece(program, cell)) : [];
  return html`<svg class="search" viewBox="0 0 ${cols * SIDE} ${screen.rows * height}" preserveAspectRatio="none"
    aria-hidden="true">${searchMarks(marksOf(search, numbered), program, height)}</svg>`;
}

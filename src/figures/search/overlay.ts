import { html, type TemplateResult } from 'lit';
import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { sameCell } from '../../core/structures/cell.js';
import { holdsPiece, type SearchMarks, searchMarks, SIDE } from './picture.js';
import { FIRST_NUMBER, type SearchEntry, type SearchState } from './search-state.js';

/** On a larger board, the cells are too small for numbers. */
const MAX_NUMBERED = { cols: 24, rows: 16 };

const cellsOf = (entries: SearchEntry[]) => entries.map(({ cell }) => cell);

/** A snake that follows an earlier search lies over part of it, and must show through. */
function marksOf(search: SearchState, program: ProgramState, hasNumbers: boolean): SearchMarks {
  const { entries, taken, current, waiting, ending } = search;
  const isInSight = ({ cell }: SearchEntry) => program.isOpen(cell) || sameCell(cell, program.head);
  const headAt = ending?.path.findIndex(({ cell }) => sameCell(cell, program.head));
  const path = new Set(ending?.path.slice(headAt));
  const numbered = hasNumbers ? entries.filter((entry) => isInSight(entry) && !holdsPiece(program, entry.cell)) : [];
  return {
    taken: cellsOf(taken.filter((entry) => !path.has(entry) && isInSight(entry))),
    current: cellsOf(current && isInSight(current) ? [current] : []),
    waiting: cellsOf(waiting.filter(isInSight)),
    path: cellsOf([...path]),
    links: entries.map((entry) =>
      entry.from && isInSight(entry.from) && isInSight(entry) ? [entry.from.cell, entry.cell] : [],
    ),
    numbers: numbered.map(({ cell, index }) => [cell, index + FIRST_NUMBER]),
  };
}

/** The pilot's search as it stands, to lie over a game's console. */
export function searchOverlay(search: SearchState, program: ProgramState): TemplateResult {
  const { screen, traits } = program;
  const cols = boardCols(program);
  const height = (SIDE * traits.aspect) / (traits.cellWidth ?? 1);
  const hasNumbers = cols <= MAX_NUMBERED.cols && screen.rows <= MAX_NUMBERED.rows;
  return html`<svg class="search" viewBox="0 0 ${cols * SIDE} ${screen.rows * height}" preserveAspectRatio="none"
    aria-hidden="true">${searchMarks(marksOf(search, program, hasNumbers), program, height)}</svg>`;
}

import { clamp } from '../../core/structures/bounds.js';
import type { Cell } from '../../core/structures/cell.js';
import type { Window } from '../../ui/views/windows.js';

const MAX_COLS = 20;
const MAX_ROWS = 10;
/** A wider grid shows only this many of its columns. */
const WINDOW_COLS = 12;

function startOf(start: number, focus: number | undefined, shown: number, all: number): number {
  const staysPut = focus === undefined || (focus > start && focus < start + shown - 1);
  const wanted = staysPut ? start : focus - Math.floor(shown / 2);
  return clamp(wanted, 0, all - shown);
}

/** A window stays put until `focus` nears its edge, because a moving table cannot be read. */
export function follow({ left, top }: Window, focus: Cell | undefined, grid: { cols: number; rows: number }): Window {
  const cols = grid.cols > MAX_COLS ? WINDOW_COLS : grid.cols;
  const rows = Math.min(grid.rows, MAX_ROWS);
  return { cols, rows, left: startOf(left, focus?.x, cols, grid.cols), top: startOf(top, focus?.y, rows, grid.rows) };
}

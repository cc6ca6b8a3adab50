import type { Cell } from '../../structures/cell.js';

const MOST_COLS = 20;
const MOST_ROWS = 10;
/** A wider grid shows only this many of its columns. */
const WINDOW_COLS = 12;

/** The part of a grid that is on display. */
export interface Window {
  left: number;
  top: number;
  cols: number;
  rows: number;
}

function startOf(start: number, focus: number | undefined, shown: number, all: number): number {
  const staysPut = focus === undefined || (focus > start && focus < start + shown - 1);
  const wanted = staysPut ? start : focus - Math.floor(shown / 2);
  return Math.max(0, Math.min(all - shown, wanted));
}

/** A window stays put until `focus` nears its edge, because a moving table cannot be read. */
export function follow({ left, top }: Window, focus: Cell | undefined, grid: { cols: number; rows: number }): Window {
  const cols = grid.cols > MOST_COLS ? WINDOW_COLS : grid.cols;
  const rows = Math.min(grid.rows, MOST_ROWS);
  return { cols, rows, left: startOf(left, focus?.x, cols, grid.cols), top: startOf(top, focus?.y, rows, grid.rows) };
}

import type { Cell } from './cell.js';
import { at } from './checked.js';
import type { Log } from './log.js';

export const EMPTY = 0;
export const FOOD = 1;
export const SNAKE = 2;

/** A map to look at, but not to write on. */
export type MapState = Readonly<Omit<GridMap, 'get' | 'set'>>;

/** Two dimensions in one array: the rows lie end to end. */
export class GridMap {
  cells: Uint8Array;
  /** How many cells are empty. */
  free: number;

  constructor(
    readonly cols: number,
    readonly rows: number,
    private log: Log,
  ) {
    this.free = cols * rows;
    this.cells = new Uint8Array(this.free);
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && x < this.cols && y >= 0 && y < this.rows;
  }

  /** Skip y whole rows, then x cells. */
  indexOf({ x, y }: Cell): number {
    return y * this.cols + x;
  }

  /** A look from outside the program, which costs it nothing. */
  peek(cell: Cell): number | undefined {
    return this.contains(cell) ? this.cells[this.indexOf(cell)] : undefined;
  }

  get(cell: Cell): number {
    const index = this.indexOf(cell);
    const value = at(this.cells, index);
    this.log.comparisons++;
    this.log.step('map.read', { cell, index, value });
    return value;
  }

  set(cell: Cell, value: number, index = this.indexOf(cell)): void {
    const from = this.cells[index];
    if (from === EMPTY) this.free--;
    if (value === EMPTY) this.free++;
    this.cells[index] = value;
    this.log.writes++;
    this.log.step('map.write', { cell, index, from, to: value });
  }
}

import { type Cell, cellOfIndex } from '../../core/structures/cell.js';
import { EMPTY, FOOD, SNAKE } from '../../core/structures/grid-map.js';
import { SPACE } from '../../core/structures/text-screen.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameState } from '../../ui/frames/frame.js';
import { screenOf } from '../../ui/views/screen.js';

/** The array that a program looks its cells up in: its map, or for want of one the screen's memory. */
export interface GridMemory {
  isMap: boolean;
  cols: number;
  rows: number;
  elements: Uint8Array | Uint32Array;
  /** What each element stands for, as a number of the map. */
  contents: Uint8Array | Uint32Array;
  textAt(index: number): string;
  indexOf(cell: Cell): number;
  cellOf(index: number): Cell;
}

export function memoryOf(game: GameState, say: Translator): GridMemory {
  const { map, food, traits } = game.program;
  const { screen } = screenOf({ ...game, menu: undefined }, say);
  const { cols, rows } = screen;
  const cellWidth = traits.cellWidth ?? 1;
  const indexOf = ({ x, y }: Cell) => y * cols + x * cellWidth;
  const cellOf = (index: number) => cellOfIndex(Math.floor(index / cellWidth), cols / cellWidth);
  const shape = { cols, rows, indexOf, cellOf };
  if (map) {
    const { cells } = map;
    return { ...shape, isMap: true, elements: cells, contents: cells, textAt: (index) => String(cells[index]) };
  }

  const contents = screen.cells.map((cell) => (cell >> 8 === SPACE ? EMPTY : SNAKE));
  for (const cell of food) contents.fill(FOOD, indexOf(cell), indexOf(cell) + cellWidth);
  const textAt = (index: number) => screen.cellAt(index % cols, Math.floor(index / cols)).char;
  return { ...shape, isMap: false, elements: screen.cells, contents, textAt };
}

/** The same array with nothing in it, for pupils to fill in. */
export function blank(memory: GridMemory): GridMemory {
  const zeros = new Uint8Array(memory.contents.length);
  return { ...memory, isMap: false, elements: zeros, contents: zeros, textAt: () => '' };
}

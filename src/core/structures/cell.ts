/** A place on the board, counted from 0, with y growing downwards. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE = { up: 'down', right: 'left', down: 'up', left: 'right' } as const;

export const neighbour = ({ x, y }: Cell, direction: Direction): Cell => ({
  x: x + Number(direction === 'right') - Number(direction === 'left'),
  y: y + Number(direction === 'down') - Number(direction === 'up'),
});

export const sameCell = (a?: Cell, b?: Cell): boolean => !!a && !!b && a.x === b.x && a.y === b.y;

export const cellOfIndex = (index: number, cols: number): Cell => ({ x: index % cols, y: Math.floor(index / cols) });

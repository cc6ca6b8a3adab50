import type { PilotName } from '../input/options.js';
import type { ProgramState } from '../programs/program.js';
import { type Cell, type Direction, DIRECTIONS, neighbour, OPPOSITE, sameCell } from '../structures/cell.js';

/** A pilot has no memory, so it steers the same way however the game was reached. */
type Pilot = (program: ProgramState, heading: Direction) => Direction;

const turnsFrom = (heading: Direction) => [
  heading,
  ...DIRECTIONS.filter((direction) => direction !== heading && direction !== OPPOSITE[heading]),
];

function isSafe(program: ProgramState, direction: Direction): boolean {
  const next = neighbour(program.head, direction);
  return program.isOpen(next) || sameCell(next, program.body.at(0));
}

export interface SearchNode {
  cell: Cell;
  firstMove: Direction;
  /** The visit that enqueued this one. Absent next to the head. */
  from?: SearchNode;
}

/** Breadth-first search for the nearest food. It gives all that it enqueued, in order, and the food if it found any. */
export function search(program: ProgramState, heading: Direction): { frontier: SearchNode[]; found?: SearchNode } {
  const { cols, rows } = program.screen;
  const seen = new Uint8Array(cols * rows);
  const frontier: SearchNode[] = [];
  const visit = (cell: Cell, firstMove: Direction, from?: SearchNode) => {
    const index = cell.y * cols + cell.x;
    if (seen[index] || !program.isOpen(cell)) return;
    seen[index] = 1;
    frontier.push({ cell, firstMove, from });
  };

  for (const direction of turnsFrom(heading)) visit(neighbour(program.head, direction), direction);
  for (const found of frontier) {
    if (program.food.some((food) => sameCell(food, found.cell))) return { frontier, found };
    for (const direction of DIRECTIONS) visit(neighbour(found.cell, direction), found.firstMove, found);
  }
  return { frontier };
}

/** With no food in reach, it heads for the farthest open cell. */
const greedy: Pilot = (program, heading) => {
  const { frontier, found = frontier.at(-1) } = search(program, heading);
  return found?.firstMove ?? turnsFrom(heading).find((direction) => isSafe(program, direction)) ?? heading;
};

/** For an even number of rows: zigzag along the rows, and come back by column 0. */
function alongRows({ x, y }: Cell, cols: number, rows: number): Direction {
  // Turned upside down where needed, so that the starting row runs to the right.
  const flipped = Math.floor(rows / 2) % 2 === 1;
  const row = flipped ? rows - 1 - y : y;
  const onward = flipped ? 'up' : 'down';
  if (x === 0) return row === 0 ? 'right' : OPPOSITE[onward];
  if (row % 2 === 0) return x < cols - 1 ? 'right' : onward;
  return x > 1 || row === rows - 1 ? 'left' : onward;
}

/** For an odd number of rows: zigzag along the columns, and come back by row 0. */
function alongColumns({ x, y }: Cell, cols: number, rows: number, food: readonly Cell[]): Direction {
  if (y === 0) return x === 0 ? 'down' : 'left';
  if (cols % 2 === 1 && x >= cols - 2) {
    // An odd × odd board has no cycle. Its last two columns zigzag upwards, and each lap misses
    // either the top right corner or that corner's diagonal neighbour.
    if (y % 2 === 0) return x === cols - 2 ? 'right' : 'up';
    const cornerHasFood = y === 1 && food.some((cell) => sameCell(cell, { x, y: 0 }));
    return x === cols - 2 || cornerHasFood ? 'up' : 'left';
  }
  if (x % 2 === 0) return y < rows - 1 ? 'down' : 'right';
  return y > 1 || x === cols - 1 ? 'up' : 'right';
}

/** Follows one closed path through every cell, so the head only ever meets the tail as it leaves. */
const cycle: Pilot = (program, heading) => {
  const { head, food, screen } = program;
  const route = screen.rows % 2 === 0 ? alongRows : alongColumns;
  const direction = route(head, screen.cols, screen.rows, food);
  return direction !== OPPOSITE[heading] && isSafe(program, direction) ? direction : greedy(program, heading);
};

export const PILOTS: Record<PilotName, Pilot> = { none: (_, heading) => heading, greedy, cycle };

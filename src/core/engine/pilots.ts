import type { PilotName } from '../input/options.js';
import type { ProgramState } from '../programs/program.js';
import { type Cell, type Direction, neighbour, OPPOSITE, sameCell } from '../structures/cell.js';
import { movesIn, type Route, search, turnsFrom } from './search.js';

/** A pilot has no memory of its own, so it steers the same way however the game was reached. */
type Pilot = (program: ProgramState, heading: Direction, route?: Route) => Direction;

function isSafe(program: ProgramState, direction: Direction): boolean {
  const next = neighbour(program.head, direction);
  return program.isOpen(next) || sameCell(next, program.body.at(0));
}

const safeTurn = (program: ProgramState, heading: Direction) =>
  turnsFrom(heading).find((direction) => isSafe(program, direction)) ?? heading;

/** With no food in reach, it heads for the farthest open cell. */
const greedy: Pilot = (program, heading) => movesIn(search(program, heading))[0] ?? safeTurn(program, heading);

export function depthFirstRoute(program: ProgramState, heading: Direction): Route {
  const made = search(program, heading, true);
  return { search: made, tick: program.log.tick, moves: movesIn(made) };
}

/**
 * It keeps to one route until it eats. A depth-first path changes wholly with the cell that it starts from, so a snake
 * that searched on every tick would go round in circles.
 */
const depthFirst: Pilot = (program, heading, route = depthFirstRoute(program, heading)) =>
  route.moves[program.log.tick - route.tick] ?? safeTurn(program, heading);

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

export const PILOTS: Record<PilotName, Pilot> = {
  none: (_, heading) => heading,
  greedy,
  cycle,
  'depth-first': depthFirst,
};

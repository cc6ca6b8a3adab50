import type { ProgramState } from '../programs/program.js';
import { type Cell, type Direction, DIRECTIONS, neighbour, OPPOSITE, sameCell } from '../structures/cell.js';

/** Straight on, and then the two turns. */
export const turnsFrom = (heading: Direction): Direction[] => [
  heading,
  ...DIRECTIONS.filter((direction) => direction !== heading && direction !== OPPOSITE[heading]),
];

export interface SearchNode {
  cell: Cell;
  /** The move that leads here. */
  move: Direction;
  /** The visit that added this one. Absent next to the head. */
  from?: SearchNode;
}

export interface Search {
  /** Where the head was. */
  start: Cell;
  isDepthFirst: boolean;
  /** All that was added, in order; and all that was taken out again, in order. */
  frontier: SearchNode[];
  taken: SearchNode[];
  /** The food, if any was reached. */
  found?: SearchNode;
}

/** With a queue it is breadth-first, and finds the nearest food. With a stack it is depth-first, and finds some food. */
export function search(program: ProgramState, heading: Direction, isDepthFirst = false): Search {
  const { cols, rows } = program.screen;
  const seen = new Uint8Array(cols * rows);
  const result: Search = { start: program.head, isDepthFirst, frontier: [], taken: [] };
  const waiting: SearchNode[] = [];
  const visit = (cell: Cell, move: Direction, from?: SearchNode) => {
    const index = cell.y * cols + cell.x;
    if (seen[index] || !program.isOpen(cell)) return;
    seen[index] = 1;
    const node = { cell, move, from };
    waiting.push(node);
    result.frontier.push(node);
  };
  const takeOne = () => (isDepthFirst ? waiting.pop() : waiting.shift());

  for (const direction of turnsFrom(heading)) visit(neighbour(program.head, direction), direction);
  for (let node = takeOne(); node; node = takeOne()) {
    const { cell } = node;
    result.taken.push(node);
    if (program.food.some((food) => sameCell(food, cell))) return { ...result, found: node };
    for (const direction of DIRECTIONS) visit(neighbour(cell, direction), direction, node);
  }
  return result;
}

/** The moves to the food or, with none in reach, to the last cell that was taken out. */
export function movesIn({ taken }: Search): Direction[] {
  const moves: Direction[] = [];
  for (let node = taken.at(-1); node; node = node.from) moves.push(node.move);
  return moves.reverse();
}

/** A search that was made at some tick, and the moves that it found. */
export interface Route {
  search: Search;
  tick: number;
  moves: readonly Direction[];
}

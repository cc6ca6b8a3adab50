import { createGame } from '../dist/entries/engine.js';

/** One closed path through the field of `digits`: zigzag along the columns, and come back by the top row. */
function alongCycle({ x, y }) {
  if (y === 1) return x === 1 ? 'D' : 'L';
  if (x % 2 === 1) return y < 47 ? 'D' : 'R';
  return y > 2 || x === 78 ? 'U' : 'R';
}

/**
 * A replay, and for each length a tick at which the snake has just about reached it. It plays `digits`, whose meals
 * add up to nine segments: at one a meal, 3,000 would take more ticks than a game may have.
 */
export function growSnake(lengths) {
  const head = { x: 37, y: 21 };
  const moves = Array.from({ length: 1_000_000 }, () => {
    const move = alongCycle(head);
    head.x += { L: -1, R: 1 }[move] ?? 0;
    head.y += { U: -1, D: 1 }[move] ?? 0;
    return move;
  });
  const game = createGame({ preset: 'digits', moves: moves.join('') });
  const ticks = {};
  for (const length of lengths) {
    while (game.snapshot().score < length) {
      if (game.snapshot().status !== 'alive' || game.snapshot().tick === moves.length)
        throw new Error(`The snake never reached ${length}`);
      game.step(200);
    }
    ticks[length] = game.snapshot().tick;
  }
  return { replay: game.toReplay(), ticks };
}

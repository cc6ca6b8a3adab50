// The game that the first page plays to itself.
import { createGame } from '../../src/entries/engine.js';

const OPTIONS = { seed: 11, cols: 10, rows: 7, capacity: 12 };

/** Its options, with a letter for each move. It opens on a ring that has wrapped, and ends before the ring is full. */
export function demoGame() {
  const game = createGame({ ...OPTIONS, pilot: 'greedy' });
  const hasRoom = ({ status, queue }) => status === 'alive' && queue.size < OPTIONS.capacity - 1;
  let moves = '';
  let tick;
  while (hasRoom(game.snapshot())) {
    game.step();
    const { direction, queue } = game.snapshot();
    moves += direction[0].toUpperCase();
    if (queue.size >= 6 && queue.kk === 3) tick ??= moves.length;
  }
  return { ...OPTIONS, moves, tick };
}

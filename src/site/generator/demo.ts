// The game that the first page plays to itself.
import { createGame } from '../../core/engine/game.js';
import type { Snapshot } from '../../core/engine/snapshot.js';
import type { GameOptions } from '../../core/input/options.js';

const OPTIONS = { seed: 11, cols: 10, rows: 7, capacity: 12 };

/** Its options, with a letter for each move. It opens on a ring that has wrapped, and ends before the ring is full. */
export function demoGame(): GameOptions {
  const game = createGame({ ...OPTIONS, pilot: 'greedy' });
  const hasRoom = ({ status, body }: Snapshot) => status === 'alive' && body.length < OPTIONS.capacity - 1;
  let moves = '';
  let tick: number | undefined;
  while (hasRoom(game.snapshot())) {
    game.step();
    const { direction, body, queue } = game.snapshot();
    moves += direction.charAt(0).toUpperCase();
    if (body.length >= 6 && queue?.kk === 3) tick ??= moves.length;
  }
  return { ...OPTIONS, moves, tick };
}

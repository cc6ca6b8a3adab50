import { expect } from 'storybook/test';
import { createGame, type GameOptions } from '../src/entries/engine.js';
import { textOf } from './support/elements.js';
import { gameMeta, moment, placesFood } from './support/game.js';

export default { ...gameMeta, title: 'Parts' };

const usual: GameOptions = { seed: 7, pilot: 'greedy' };

/** A part that changes the work done, and never the game. */
const samePlay = (part: GameOptions, heading = 'Circular queue') =>
  moment({ ...usual, ...part }, placesFood, async ({ game, now: { tick, body, food, score } }) => {
    await expect(createGame({ ...usual, tick }).snapshot()).toMatchObject({ body, food, score });
    await expect(await textOf(game, 'queue')).toContain(heading);
  });

export const StructureRing = samePlay({ structure: 'ring' });
export const StructureCountedRing = samePlay({ structure: 'counted-ring' }, 'Counted ring');
export const StructureDeque = samePlay({ structure: 'deque' }, 'Deque');
export const StructureShift = samePlay({ structure: 'shift' }, 'Shifted array');

const crowded: GameOptions = { seed: 7, pilot: 'cycle', cols: 8, rows: 6 };

/** On a crowded board, where the two ways differ most. */
const placing = (placement: GameOptions['placement'], words: RegExp) =>
  moment(
    { ...crowded, placement },
    (now, before) => now.body.length >= 36 && placesFood(now, before),
    async ({ game, now }) => {
      await expect(now.food).toHaveLength(3);
      await expect(await textOf(game, 'deck')).toMatch(words);
    },
  );

export const PlacementDeal = placing('deal', /Food deck/);
export const PlacementRetry = placing('retry', /guesses, [1-9]\d* rejected/);

export const CollisionMap = samePlay({ collision: 'map' });
export const CollisionScan = samePlay({ collision: 'scan' });
export const CollisionScreen = samePlay({ collision: 'screen' });

export const PaintEnds = samePlay({ paint: 'ends' });
export const PaintAll = samePlay({ paint: 'all' });

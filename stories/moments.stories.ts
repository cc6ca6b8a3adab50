import { expect } from 'storybook/test';
import { present } from '../src/core/structures/checked.js';
import type { GameOptions } from '../src/entries/engine.js';
import { textOf } from './support/elements.js';
import { eats, ends, gameMeta, moment, placesFood, type Test, wraps } from './support/game.js';

export default { ...gameMeta, title: 'Moments' };

const greedy: GameOptions = { seed: 7, pilot: 'greedy' };
const smallRing = (overflow?: GameOptions['overflow']): GameOptions => ({ ...greedy, capacity: 8, overflow });

const isFull: Test = ({ queue }) => present(queue).size === present(queue).capacity - 1;
const eatsWhenFull: Test = (now, before) => isFull(before, before) && eats(now, before);

export const FirstWrap = moment(greedy, wraps, async ({ game, before, now }) => {
  await expect([present(before.queue).kk, present(now.queue).kk]).toEqual([15, 0]);
  await expect(await textOf(game, 'queue')).toContain('kk = (15 + 1) % 16 = 0');
});

export const FullQueue = moment(smallRing(), isFull, async ({ game, now: { queue } }) => {
  await expect((present(queue).kk + 1) % 8).toBe(present(queue).pk);
  await expect(await textOf(game, 'queue')).toContain('Full');
});

export const FullQueueDoubles = moment(smallRing('grow'), eatsWhenFull, async ({ game, before, now }) => {
  await expect(now.queue).toEqual({ pk: 0, kk: 8, size: 8, capacity: 16 });
  await expect(now.body.slice(0, -1)).toEqual(before.body);
  await expect(await textOf(game, 'narration')).toContain('doubled to 16');
});

export const FullQueueRefuses = moment(smallRing('refuse'), eatsWhenFull, async ({ game, now }) => {
  await expect(now.queue).toMatchObject({ size: 7, capacity: 8 });
  await expect(await textOf(game, 'narration')).toContain('refuses');
});

export const FullQueueOverwrites = moment(smallRing('overwrite'), eatsWhenFull, async ({ game, now }) => {
  await expect(now.queue).toMatchObject({ pk: present(now.queue).kk, size: 0 });
  await expect(await textOf(game, 'narration')).toContain('The board has 8 segments, but the queue counts 0');
});

export const Deal = moment(greedy, placesFood, async ({ game, now }) => {
  await expect(now.food).toHaveLength(3);
  await expect(await textOf(game, 'deck')).toContain(`at tick ${now.tick}`);
});

const dealsIntoCrowd: Test = (now, before) => now.body.length >= 40 && placesFood(now, before);

export const CrowdedBoard = moment({ seed: 7, pilot: 'cycle', cols: 8, rows: 6 }, dealsIntoCrowd, async ({ now }) => {
  const cells = new Set([...now.body, ...now.food].map(({ x, y }) => `${x},${y}`));
  await expect(cells.size).toBe(now.body.length + 3);
});

export const Death = moment({ seed: 7 }, ends, async ({ game, before, now }) => {
  await expect(now).toMatchObject({ status: 'over', body: before.body });
  await expect(await textOf(game, 'narration')).toMatch(/hit the wall/i);
});

export const Win = moment({ seed: 7, pilot: 'cycle', cols: 6, rows: 4 }, ends, async ({ game, now }) => {
  await expect(now.body).toHaveLength(6 * 4);
  await expect(await textOf(game, 'narration')).toContain('You won');
});

/** A planted bug stops the game as soon as it breaks a rule, and the narration names that rule. */
const planted = (bug: GameOptions['bug'], rule: string) =>
  moment({ ...greedy, bug }, ends, async ({ game, now }) => {
    await expect(now.status).toBe('broken');
    await expect(await textOf(game, 'narration')).toContain(rule);
  });

export const BugNoModulo = planted('no-modulo', 'never wraps round');
export const BugNegativeSize = planted('negative-size', 'cannot be negative');
export const BugSwappedIndex = planted('swapped-index', 'y × cols + x');
export const BugFoodOnSnake = planted('food-on-snake', 'which is taken');

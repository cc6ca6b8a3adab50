import { expect, test } from 'vitest';
import { createGame } from '../../src/entries/engine.js';
import { playUntil, PRESET_NAMES } from './games.js';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

test.each(range(2, 9))('the cycle pilot fills every board of %i rows', (rows) => {
  for (const cols of range(4, 11)) {
    for (const seed of range(1, 12)) {
      const options = { cols, rows, seed, placement: seed % 2 ? 'deal' : 'retry' };
      const { status, body, food } = createGame({ ...options, pilot: 'cycle', tick: 20_000 }).snapshot();
      expect([status, body.length, food], JSON.stringify(options)).toEqual(['won', cols * rows, []]);
    }
  }
});

test('switched on against its route, the cycle pilot finds its way back', () => {
  expect(createGame({ moves: 'U L2', pilot: 'cycle', tick: 99_999 }).snapshot().status).toBe('won');
});

test.each(PRESET_NAMES)('the greedy pilot keeps eating in %s', (preset) => {
  const game = createGame({ preset, seed: 7, pilot: 'greedy' });
  const { length } = game.snapshot().body;
  expect(playUntil(game, ({ body }) => body.length === length + 12).status).toBe('alive');
});

test('the greedy pilot takes a shortest path', () => {
  let checked = 0;
  for (const seed of range(1, 40)) {
    const game = createGame({ seed, pilot: 'greedy' });
    const { body, food } = game.snapshot();
    const head = body.at(-1);
    // Food in the snake's own row may lie behind it.
    if (food.some(({ y }) => y === head.y)) continue;
    const nearest = Math.min(...food.map(({ x, y }) => Math.abs(x - head.x) + Math.abs(y - head.y)));
    expect(playUntil(game, ({ score }) => score === 1).tick).toBe(nearest);
    checked++;
  }
  expect(checked).toBeGreaterThan(20);
});

test('a pilot steers only once the moves have run out, and yields to a turn', () => {
  const game = createGame({ pilot: 'cycle', moves: 'U2 R', tick: 3 });
  game.turn('up');
  game.step(3);
  expect(game.toReplay()).toContain('moves=U2RUL2&');
});

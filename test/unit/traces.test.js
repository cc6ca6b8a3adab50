import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/entries/engine.js';

function inkOf(game) {
  const ink = [];
  for (let y = 1; y <= 47; y++) {
    for (let x = 1; x <= 78; x++) {
      const { char, attr } = game.cellAt(x, y);
      if (char !== ' ') ink.push(`${x},${y},${char},${attr.toString(16)}`);
    }
  }
  return ink.join(' ');
}

function frameOf(game, recorded) {
  const { tick, status, score, body, food, queue } = game.snapshot();
  return {
    tick,
    status,
    score,
    body: body.map(({ x, y }) => `${x},${y}`).join(' '),
    food: food.map(({ x, y, value }) => `${x},${y},${value}`).join(' '),
    ...(queue && { pk: queue.pk, kk: queue.kk }),
    ...('ink' in recorded && { ink: inkOf(game) }),
  };
}

describe.each(['digits', 'arcade', 'turbo'])('%s', (preset) => {
  const cases = JSON.parse(readFileSync(new URL(`../fixtures/traces/${preset}.json`, import.meta.url), 'utf8'));

  test.each(cases)('$name, forwards and backwards', ({ options, moves, frames }) => {
    const game = createGame({ ...options, moves });
    for (const frame of [...frames, ...frames.toReversed()]) {
      game.seek(frame.tick);
      expect(frameOf(game, frame)).toEqual(frame);
    }
  });
});

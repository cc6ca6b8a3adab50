import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../src/core/programs/presets.js';
import { SNAKE } from '../../src/core/structures/grid-map.js';
import { createGame } from '../../src/entries/engine.js';
import { cellsOf, keyOf, playUntil, timelineOf } from './games.js';

const after = (preset, moves, more) => createGame({ preset, moves, tick: 999, ...more });

describe('with no cell left for food', () => {
  /** Takes every cell but `spared` from a program, puts its food in the snake's way, and plays that tick. */
  function eatOnCrowdedBoard(preset, take, spared) {
    const timeline = timelineOf({ preset }, (setup) => {
      const program = PRESETS[preset].build(setup);
      const { head, screen, map } = program;
      const meal = { x: head.x + 1, y: head.y, value: 1 };
      program.food = [meal];
      map?.set(meal, 1);
      for (let y = 0; y < screen.rows; y++) {
        for (let x = 0; x < screen.cols; x++) {
          if (![keyOf(meal), spared].includes(keyOf({ x, y }))) take(program, { x, y });
        }
      }
      return program;
    });
    timeline.step(1);
    return timeline.snapshot();
  }

  describe.each([
    ['digits', ({ screen }, cell) => screen.draw(cell, 'O', 0x1f)],
    ['arcade', ({ body }, cell) => cell.x < 35 && cell.y < 20 && cell.y % 2 === 0 && body.slots.unshift(cell)],
    ['turbo', ({ map }, cell) => map.set(cell, SNAKE)],
  ])('%s', (preset, take) => {
    test('is won', () => {
      expect(eatOnCrowdedBoard(preset, take)).toMatchObject({ status: 'won', food: [], tick: 1 });
    });

    test('but finds a last free cell', () => {
      expect(eatOnCrowdedBoard(preset, take, '34,18')).toMatchObject({ status: 'alive', food: [{ x: 34, y: 18 }] });
    });
  });
});

describe('digits', () => {
  test('reversing is allowed, and fatal; the queue is then read until it is empty', () => {
    const game = after('digits', 'R3 L');
    expect(game.snapshot()).toMatchObject({ tick: 4, status: 'over', score: 4, body: [] });
    expect(game.cellAt(37, 21)).toEqual({ char: 'X', attr: 0x10 });
  });

  test('has its frame and its status bar', () => {
    const game = createGame({ preset: 'digits' });
    expect([game.cellAt(0, 0), game.cellAt(79, 48), game.cellAt(1, 1), game.cellAt(79, 49)]).toEqual([
      { char: '╔', attr: 0x1e },
      { char: '╝', attr: 0x1e },
      { char: ' ', attr: 0x17 },
      { char: ' ', attr: 0x70 },
    ]);
  });

  test('a small ring is overwritten', () => {
    const { queue } = after('digits', '', { capacity: 5, tick: 5 }).snapshot();
    expect(queue).toEqual({ pk: 0, kk: 1, size: 1, capacity: 5 });
  });
});

test('arcade leaves the head in the wall, in red, two columns wide', () => {
  const game = after('arcade', '');
  expect(cellsOf(game.snapshot().body)).toBe('38,16 39,16');
  expect([game.cellAt(78, 16), game.cellAt(79, 16)]).toEqual([
    { char: '■', attr: 0x0c },
    { char: '', attr: 0x0c },
  ]);
});

describe('turbo', () => {
  test('growth shows a tick after the meal', () => {
    const game = createGame({ preset: 'turbo', pilot: 'greedy' });
    expect(playUntil(game, ({ score }) => score === 1).body).toHaveLength(4);
    game.step();
    expect(game.snapshot().body).toHaveLength(5);
  });

  test('a full ring stops the growth, not the score', () => {
    const game = createGame({ preset: 'turbo', pilot: 'greedy', capacity: 5 });
    expect(playUntil(game, ({ score }) => score === 4).queue).toMatchObject({ size: 5, capacity: 5 });
  });
});

describe('worm', () => {
  const grownTo = (length) => {
    const game = createGame({ preset: 'worm', seed: 3, pilot: 'greedy' });
    playUntil(game, ({ body }) => body.length === length);
    return game;
  };

  test('starts as four segments, and ignores reversing', () => {
    expect(cellsOf(after('worm', 'L', { tick: 1 }).snapshot().body)).toBe('38,12 39,12 40,12 41,12');
  });

  test('a wall costs a tick and a segment, and below three it is over', () => {
    const game = after('worm', 'U', { tick: 12 });
    expect(game.snapshot()).toMatchObject({ status: 'alive', direction: 'up' });
    expect(cellsOf(game.snapshot().body)).toBe('40,3 40,2 40,1');
    expect(game.cellAt(40, 2).attr).toBe(0xf4);
    game.step(9);
    expect(game.snapshot()).toMatchObject({ status: 'over', tick: 13, body: { length: 2 } });
  });

  test('the red lasts for the tick of the hit', () => {
    expect(after('worm', 'U12 R', { tick: 13 }).cellAt(40, 1).attr).toBe(0xf0);
  });

  test('a blocked turn still stands', () => {
    expect(after('worm', 'U11 R4 U .').snapshot()).toMatchObject({ status: 'over', tick: 17, direction: 'up' });
  });

  test('a tail about to leave is no hit', () => {
    expect(after('worm', 'ULDR ULDR', { tick: 8 }).snapshot().body).toHaveLength(4);
  });

  test('its own body costs three segments, and the worm stays put', () => {
    const game = grownTo(8);
    const clockwise = { up: 'right', right: 'down', down: 'left', left: 'up' };
    let before;
    do {
      before = game.snapshot();
      game.turn(clockwise[before.direction]);
      game.step();
    } while (game.snapshot().body.length === 8);
    expect(game.snapshot()).toMatchObject({ status: 'alive', body: before.body.slice(3) });
  });

  test('a prize adds a segment, scores 1 and lends its colour', () => {
    const game = createGame({ preset: 'worm', pilot: 'greedy' });
    const [{ x, y }] = game.snapshot().food;
    const { attr } = game.cellAt(x, y);
    const { body } = playUntil(game, ({ score }) => score === 1);
    expect(body.map(({ x, y }) => game.cellAt(x, y).attr)).toEqual(Array(5).fill(attr));
  });

  test('45 segments win', () => {
    expect(grownTo(45).snapshot().status).toBe('won');
  });
});

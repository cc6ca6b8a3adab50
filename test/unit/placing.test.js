import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deck, TAKEN } from '../../src/core/structures/deck.js';
import { Log } from '../../src/core/structures/log.js';
import { borlandRand, FairRandom, microsoftRand } from '../../src/core/structures/random.js';
import { Retry } from '../../src/core/structures/retry.js';
import { keyOf, seeds } from './games.js';
import { checkProperty } from './property.js';

const fair = (seed) => new FairRandom(seed, new Log());
const draws = (random, count, below) => Array.from({ length: count }, () => random.below(below));
const PLACERS = {
  deal: (seed) => new Deck(4, 3, fair(seed), new Log()),
  retry: (seed) => new Retry({ left: 0, top: 0, cols: 4, rows: 3 }, fair(seed), new Log()),
};

/** Pearson's statistic for outcomes that should be equally likely. With k kinds it is about k − 1. */
function chiSquared(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('generators', () => {
  test("Microsoft's and Borland's give their known numbers", () => {
    expect(draws(microsoftRand(1, new Log()), 5, 32768)).toEqual([41, 18467, 6334, 26500, 19169]);
    expect(draws(borlandRand(1, new Log()), 5, 32768)).toEqual([346, 130, 10982, 1090, 11656]);
  });

  test("Borland's uses only the seed's low 16 bits", () => {
    expect(draws(borlandRand(0xffff0001, new Log()), 2, 32768)).toEqual([346, 130]);
  });

  test("the classroom's is pinned, because saved replays depend on it", () => {
    expect([0, 1, 2 ** 32 - 1].map((seed) => draws(fair(seed), 3, 2 ** 32))).toEqual([
      [1684164658, 3653269916, 2939563536],
      [4114278092, 2788919815, 2346554250],
      [2609875244, 1362058362, 1077743420],
    ]);
  });

  test("the classroom's has no modulo bias", () => {
    // A plain remainder would put half of these in the lowest third.
    const thirds = draws(fair(1), 3000, 3 * 2 ** 30).map((value) => value >>> 30);
    expect(chiSquared(thirds, 3)).toBeLessThan(13.8); // p = 0.001
  });

  test('neighbouring seeds are unrelated', () => {
    const pairs = Array.from({ length: 5000 }, (_, i) => `${fair(2 * i).below(7)} ${fair(2 * i + 1).below(7)}`);
    expect(chiSquared(pairs, 49)).toBeLessThan(84); // p = 0.001
  });
});

describe('the deck', () => {
  test('15, 14, …, 0 with j = 5 deals 10, and leaves 0 in place 5 and 10 in place 15', () => {
    const deck = new Deck(4, 4, { below: () => 5 }, new Log());
    deck.cards.set(Array.from({ length: 16 }, (_, place) => 15 - place));
    deck.live = 16;
    expect(deck.deal()).toBe(10);
    expect([...deck.cards]).toEqual([15, 14, 13, 12, 11, 0, 9, 8, 7, 6, 5, 4, 3, 2, 1, 10]);
    expect(deck.live).toBe(15);
  });

  test('the partition fills each gap from the back', () => {
    const deck = new Deck(4, 2, fair(1), new Log());
    expect([...deck.place(0, ({ x, y }) => ![1, 2, 6].includes(y * 4 + x))]).toEqual([]);
    expect([...deck.cards]).toEqual([0, 7, 5, 3, 4, TAKEN, TAKEN, TAKEN]);
  });

  test('asked for too many, it deals each free cell once', () => {
    const given = [seeds, fc.subarray([...Array(12).keys()])];
    const floors = { 'no free cell': 2, 'some free cells': 100, 'only free cells': 2 };
    checkProperty({ given, runs: 200, floors }, (seed, free, reach) => {
      const dealt = [...PLACERS.deal(seed).place(99, ({ x, y }) => free.includes(y * 4 + x))];
      expect(dealt.map(({ x, y }) => y * 4 + x).sort((a, b) => a - b)).toEqual(free);
      reach('no free cell', free.length === 0);
      reach('some free cells', free.length > 0 && free.length < 12);
      reach('only free cells', free.length === 12);
    });
  });
});

describe.each(['deal', 'retry'])('%s', (placement) => {
  test('with one free cell, the food is on it for each of 1,000 seeds', () => {
    for (let seed = 0; seed < 1000; seed++) {
      const free = { x: seed % 4, y: seed % 3 };
      expect([...PLACERS[placement](seed).place(1, (cell) => keyOf(cell) === keyOf(free))]).toEqual([free]);
    }
  });

  test('every ordered choice of three from five free cells is equally likely', () => {
    const deals = Array.from({ length: 6000 }, (_, seed) => {
      const free = new Set(['0,0', '3,0', '1,1', '2,2', '3,2']);
      for (const cell of PLACERS[placement](seed).place(3, (cell) => free.has(keyOf(cell)))) {
        free.delete(keyOf(cell));
        free.add(`dealt ${keyOf(cell)}`);
      }
      return [...free].join();
    });
    expect(chiSquared(deals, 5 * 4 * 3)).toBeLessThan(98.3); // p = 0.001
  });
});

test('retry draws x, then y, and keeps each guess', () => {
  const numbers = [1, 2, 3, 0];
  const retry = new Retry({ left: 1, top: 1, cols: 4, rows: 3 }, { below: () => numbers.shift() }, new Log());
  expect(retry.placeOne(({ y }) => y === 1)).toEqual({ x: 4, y: 1 });
  expect(retry.tries).toEqual([
    { x: 2, y: 3, isFree: false },
    { x: 4, y: 1, isFree: true },
  ]);
});

import { describe, expect, test } from 'vitest';
import { countOrders, positionChances, SHUFFLES } from '../../src/figures/shuffle-bias/shuffles.js';

const [fisherYates, anyIndex, neverItself] = SHUFFLES;
const factorial = (n) => (n > 1 ? n * factorial(n - 1) : 1);

/** Every run of a shuffle, going by nothing but the line of code that the page shows for it. */
function bruteForce({ code }, n) {
  const bound = new Function('i', 'n', 'random', `return ${code};`);
  let decks = [Array.from({ length: n }, (_, card) => card)];
  for (let i = n - 1; i >= 0; i--) {
    const length = bound(i, n, (below) => below);
    if (length === 0) continue;
    decks = decks.flatMap((deck) => Array.from({ length }, (_, j) => deck.with(i, deck[j]).with(j, deck[i])));
  }
  return decks;
}

test('swapping with any index gives three cards 4/27 and 5/27', () => {
  const { runs, counts } = countOrders(anyIndex, 3);
  expect(runs).toBe(27);
  expect(Object.fromEntries(counts)).toEqual({ ABC: 4, ACB: 5, BAC: 5, BCA: 4, CAB: 5, CBA: 4 });
});

test.each([
  [4, 8, 15],
  [5, 16, 47],
])('swapping with any index gives an order of %i cards %i to %i runs', (n, ...ends) => {
  const counts = [...countOrders(anyIndex, n).counts.values()];
  expect([Math.min(...counts), Math.max(...counts)]).toEqual(ends);
});

describe.each([3, 4, 5])('with %i cards', (n) => {
  test('Fisher–Yates reaches every order once', () => {
    const { runs, counts } = countOrders(fisherYates, n);
    expect([runs, counts.size]).toEqual([factorial(n), factorial(n)]);
  });

  test('never swapping with itself reaches (n − 1)! orders, and leaves no card in place', () => {
    const { runs, counts } = countOrders(neverItself, n);
    expect([runs, counts.size]).toEqual([factorial(n - 1), factorial(n - 1)]);
    expect([...counts.keys()].filter((order) => [...order].some((card, place) => card === 'ABCDE'[place]))).toEqual([]);
  });

  test.each(SHUFFLES)('$name counts what its code does', (shuffle) => {
    const expected = new Map();
    for (const deck of bruteForce(shuffle, n)) {
      const order = deck.map((card) => 'ABCDE'[card]).join('');
      expected.set(order, (expected.get(order) ?? 0) + 1);
    }
    expect(countOrders(shuffle, n).counts).toEqual(expected);
  });
});

describe.each(SHUFFLES)('the heat map of $name', (shuffle) => {
  test.each([3, 6])('equals brute force for %i cards', (n) => {
    const decks = bruteForce(shuffle, n);
    const share = (start, end) => decks.filter((deck) => deck[end] === start).length / decks.length;
    const grid = (at) => Array.from({ length: n }, (_, start) => Array.from({ length: n }, (_, end) => at(start, end)));
    expect(positionChances(shuffle, n)).toEqual(grid((start, end) => expect.closeTo(share(start, end), 12)));
  });

  test('puts each of 52 cards somewhere, and some card in each place', () => {
    const rows = positionChances(shuffle, 52);
    const columns = rows.map((_, end) => rows.map((row) => row[end]));
    for (const line of [...rows, ...columns]) expect(line.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
  });
});

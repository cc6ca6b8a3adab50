import { at } from '../../core/structures/checked.js';
import { Log } from '../../core/structures/log.js';
import { FairRandom } from '../../core/structures/random.js';

/** Each shuffle walks i down the deck and swaps card i with a card j. They differ only in what j may be. */
export interface Shuffle {
  name: 'fisherYates' | 'anyIndex' | 'neverItself';
  /** How j is drawn, as a pupil would write it. */
  code: string;
  /** The last i. */
  lowest: number;
  /** j is drawn from 0 to this, less one. */
  choices(i: number, n: number): number;
}

export const SHUFFLES: Shuffle[] = [
  { name: 'fisherYates', code: 'random(i + 1)', lowest: 1, choices: (i) => i + 1 },
  { name: 'anyIndex', code: 'random(n)', lowest: 0, choices: (_, n) => n },
  { name: 'neverItself', code: 'random(i)', lowest: 1, choices: (i) => i },
];

export interface Tally {
  /** How many equally likely runs of the shuffle there are. */
  runs: number;
  /** How many of them end in each order, such as `BCA`. */
  counts: Map<string, number>;
}

function swapped(cards: string[], i: number, j: number): string[] {
  const next = [...cards];
  [next[i], next[j]] = [at(cards, j), at(cards, i)];
  return next;
}

/** One swap of a shuffle, and the cards as it leaves them. */
export interface Swapped {
  i: number;
  j: number;
  cards: string[];
}

export const inOrder = (n: number): string[] => [...'ABCDEF'.slice(0, n)];

/** One run of the shuffle, swap by swap. */
export function runOnce({ lowest, choices }: Shuffle, n: number, seed: number): Swapped[] {
  const random = new FairRandom(seed, new Log());
  const swaps: Swapped[] = [];
  let cards = inOrder(n);
  for (let i = n - 1; i >= lowest; i--) {
    const j = random.below(choices(i, n));
    cards = swapped(cards, i, j);
    swaps.push({ i, j, cards });
  }
  return swaps;
}

/** Runs the shuffle with every possible sequence of draws, so the counts are exact. */
export function countOrders({ lowest, choices }: Shuffle, n: number): Tally {
  const tally: Tally = { runs: 0, counts: new Map() };
  const run = (cards: string[], i: number): void => {
    if (i < lowest) {
      const order = cards.join('');
      tally.runs++;
      tally.counts.set(order, (tally.counts.get(order) ?? 0) + 1);
      return;
    }
    for (let j = 0; j < choices(i, n); j++) run(swapped(cards, i, j), i - 1);
  };
  run(inOrder(n), n - 1);
  return tally;
}

/** `[start][end]`: the exact chance that the card which starts in one place ends in another. */
export function positionChances({ lowest, choices }: Shuffle, n: number): number[][] {
  return Array.from({ length: n }, (_, start) => {
    let chances = Array.from({ length: n }, (_, place): number => (place === start ? 1 : 0));
    for (let i = n - 1; i >= lowest; i--) {
      const next = chances.slice();
      // Each j is drawn this often, and then places i and j exchange their chances.
      const share = 1 / choices(i, n);
      for (let j = 0; j < choices(i, n); j++) {
        const flow = (at(chances, i) - at(chances, j)) * share;
        next[i] = at(next, i) - flow;
        next[j] = at(next, j) + flow;
      }
      chances = next;
    }
    return chances;
  });
}

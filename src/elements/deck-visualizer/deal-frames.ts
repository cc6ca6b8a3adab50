import type { Key } from '../../locales/say.js';
import { TAKEN, type Deck } from '../../structures/deck.js';
import type { Step } from '../../structures/log.js';

/** One moment of a deal. */
export interface Frame {
  caption: Key;
  /** How many of the deck's swaps have been made. */
  swapped: number;
  /** The two places that matter now: the partition's pointers, or a draw and the last live card. */
  a?: number;
  b?: number;
  /** Known once the partition has ended. */
  live?: number;
}

const drawsOf = (deck: Deck) => deck.front - deck.live;

/** Fill, mark, each swap of the partition, its end, and then a pick and a swap for each draw. */
export const frameCount = (deck: Deck): number => 3 + deck.swaps.length + drawsOf(deck);

export const packSwaps = (deck: Deck): number => deck.swaps.length - drawsOf(deck);

/** A moment of a finished deal. */
export function frameOf(deck: Deck, frame: number): Frame {
  const packs = packSwaps(deck);
  if (frame < 2) return { caption: frame === 0 ? 'dealFill' : 'dealMark', swapped: 0 };
  if (frame < 2 + packs) {
    const [a, b] = deck.swaps[frame - 2]!;
    return { caption: 'dealPack', swapped: frame - 1, a, b };
  }
  if (frame === 2 + packs) return { caption: 'dealPacked', swapped: packs, live: deck.front };
  const draw = (frame - 3 - packs) >> 1;
  const isSwapped = (frame - 3 - packs) % 2;
  const [a, b] = deck.swaps[packs + draw]!;
  return {
    caption: isSwapped ? 'dealSwap' : 'dealPick',
    swapped: packs + draw + isSwapped,
    a,
    b,
    live: b + 1 - isSwapped,
  };
}

/** The moment at which line stepping has halted a deal. */
export function haltedFrame(deck: Deck, { label, index, from, to, value }: Step): Frame {
  const { live, front, back } = deck;
  const swapped = deck.swaps.length;
  if (deck.phase === 'mark') return { caption: label === 'deck.fill' ? 'dealFill' : 'dealMark', swapped, a: index };
  if (deck.phase === 'pack')
    return { caption: label === 'deck.pack' ? 'dealPack' : 'dealSeek', swapped, a: front, b: back };
  if (label === 'random') return { caption: 'dealPick', swapped, a: value as number, b: live - 1, live };
  if (label === 'deck.swap') return { caption: 'dealSwap', swapped, a: from, b: to, live };
  return frameOf(deck, frameCount(deck) - 1);
}

/** The real deck with its later swaps undone; and for each place, the cell that its card began as. */
export function cardsIn(deck: Deck, { swapped, caption }: Frame): { cards: Int16Array; cells: Int16Array } {
  const exchange = (array: Int16Array, [a, b]: readonly [number, number]) =>
    ([array[a], array[b]] = [array[b]!, array[a]!]);
  const cards = deck.cards.slice();
  const cells = cards.map((_, place) => place);
  for (const swap of deck.swaps.slice(swapped).reverse()) exchange(cards, swap);
  for (const swap of deck.swaps.slice(0, swapped)) exchange(cells, swap);
  return { cards: caption === 'dealFill' ? cells : cards, cells };
}

/** As a map number: 0 for a card still in the deck, 1 for one dealt, 2 for a cell under the snake. */
export const roleOf = (card: number, place: number, { live = Infinity }: Frame): number =>
  card === TAKEN ? 2 : Number(place >= live);

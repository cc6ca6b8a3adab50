import { at } from '../../core/structures/checked.js';
import { type DeckState, TAKEN } from '../../core/structures/deck.js';
import { EMPTY, FOOD, SNAKE } from '../../core/structures/grid-map.js';
import type { Step } from '../../core/structures/steps.js';

/** Filling and marking come before the partition's first swap. */
export const FIRST_PACK_STAGE = 2;

/** One moment of a deal. */
export interface DealStage {
  caption: 'dealFill' | 'dealMark' | 'dealSeek' | 'dealPack' | 'dealPacked' | 'dealPick' | 'dealSwap';
  /** How many of the deck's swaps have been made. */
  swapped: number;
  /** The two places that matter now: the partition's pointers, or a draw and the last live card. */
  a?: number;
  b?: number;
  /** Known once the partition has ended. */
  live?: number;
}

const drawsOf = (deck: DeckState) => deck.front - deck.live;

export const packSwapsOf = (deck: DeckState): number => deck.swaps.length - drawsOf(deck);

/** Fill, mark, each swap of the partition, its end, and then a pick and a swap for each draw. */
export const stageCount = (deck: DeckState): number => FIRST_PACK_STAGE + packSwapsOf(deck) + 1 + 2 * drawsOf(deck);

/** A moment of a finished deal; by default, its last. */
export function stageOf(deck: DeckState, place = stageCount(deck) - 1): DealStage {
  if (place < FIRST_PACK_STAGE) return { caption: place === 0 ? 'dealFill' : 'dealMark', swapped: 0 };

  const packs = packSwapsOf(deck);
  const pack = place - FIRST_PACK_STAGE;
  if (pack < packs) {
    const [a, b] = at(deck.swaps, pack);
    return { caption: 'dealPack', swapped: pack + 1, a, b };
  }
  if (pack === packs) return { caption: 'dealPacked', swapped: packs, live: deck.front };

  const halfDraws = pack - packs - 1;
  const swapped = packs + Math.floor(halfDraws / 2);
  const [a, b] = at(deck.swaps, swapped);
  if (halfDraws % 2 === 0) return { caption: 'dealPick', swapped, a, b, live: b + 1 };
  return { caption: 'dealSwap', swapped: swapped + 1, a, b, live: b };
}

/** The moment at which line stepping has halted a deal. */
export function haltedStage(deck: DeckState, step: Step): DealStage {
  const { live, front, back } = deck;
  const swapped = deck.swaps.length;
  if (deck.phase === 'mark') {
    const caption = step.label === 'deck.fill' ? 'dealFill' : 'dealMark';
    return { caption, swapped, a: 'index' in step ? step.index : undefined };
  }
  if (deck.phase === 'pack') {
    return { caption: step.label === 'deck.pack' ? 'dealPack' : 'dealSeek', swapped, a: front, b: back };
  }
  if (step.label === 'random') return { caption: 'dealPick', swapped, a: step.value, b: live - 1, live };
  if (step.label === 'deck.swap') return { caption: 'dealSwap', swapped, a: step.from, b: step.to, live };
  return stageOf(deck);
}

function exchange(array: Int16Array, [a, b]: readonly [number, number]): void {
  [array[a], array[b]] = [at(array, b), at(array, a)];
}

/** The deck at one stage. */
export interface DeckLayout {
  cards: Int16Array;
  /** For each place, the cell that its card began as. A −1 no longer says. */
  cells: Int16Array;
  /** For each place, as a number of the map: still in the deck, dealt as food, or under the snake. */
  roles: Int16Array;
}

/** The real deck, with its later swaps undone. */
export function spreadOf(deck: DeckState, { swapped, caption, live = Infinity }: DealStage): DeckLayout {
  const cells = deck.cards.map((_, place) => place);
  for (const swap of deck.swaps.slice(0, swapped)) exchange(cells, swap);

  const cards = caption === 'dealFill' ? cells : deck.cards.slice();
  if (cards !== cells) for (const swap of deck.swaps.slice(swapped).reverse()) exchange(cards, swap);

  const roles = cards.map((card, place) => {
    if (card === TAKEN) return SNAKE;
    return place >= live ? FOOD : EMPTY;
  });
  return { cards, cells, roles };
}

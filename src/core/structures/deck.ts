import { type Cell, cellOfIndex } from './cell.js';
import { at } from './checked.js';
import type { Log } from './log.js';
import type { Random } from './random.js';

/** Stands in the deck for a cell that is taken. */
export const TAKEN = -1;

export type DealPhase = 'mark' | 'pack' | 'draw';

/** A deck to look at, but not to deal from. */
export type DeckState = Readonly<Omit<Deck, 'place' | 'deal'>>;

/** Places food by dealing cards, one card for each cell. No draw is ever wasted, however crowded the board. */
export class Deck {
  readonly kind = 'deal';
  cards: Int16Array;
  phase: DealPhase = 'mark';
  /** The partition's two pointers. Once they have met, `front` is the number of free cells. */
  front = 0;
  back = 0;
  /** Cards not yet dealt: they are the first `live` of the deck. */
  live = 0;
  /** The latest deal's swaps, in order, so that it can be watched again. */
  swaps: (readonly [number, number])[] = [];
  placedAt = 0;

  constructor(
    readonly cols: number,
    rows: number,
    private random: Random,
    private log: Log,
  ) {
    this.cards = new Int16Array(cols * rows);
  }

  *place(wanted: number, isFree: (cell: Cell) => boolean): Generator<Cell> {
    this.swaps = [];
    this.placedAt = this.log.tick;
    this.log.deals++;
    this.fillAndMark(isFree);
    this.partition();
    for (let dealt = 0; dealt < wanted && this.live > 0; dealt++) yield cellOfIndex(this.deal(), this.cols);
  }

  /** One step of the Fisher–Yates shuffle: pick any live card, and swap it out of reach. */
  deal(): number {
    this.log.topic = 'draw';
    const j = this.random.below(this.live);
    const card = at(this.cards, j);
    this.swap(j, this.live - 1);
    this.log.step('deck.swap', { from: j, to: this.live - 1, card });

    this.live--;
    this.log.step('deck.shrink', { from: this.live + 1, to: this.live });
    return card;
  }

  private fillAndMark(isFree: (cell: Cell) => boolean): void {
    const { cards, log } = this;
    this.begin('mark');
    for (let index = 0; index < cards.length; index++) cards[index] = index;
    log.writes += cards.length;
    log.step('deck.fill', { cells: cards.length });

    for (let index = 0; index < cards.length; index++) {
      if (isFree(cellOfIndex(index, this.cols))) continue;
      cards[index] = TAKEN;
      log.writes++;
      log.step('deck.mark', { index });
    }
  }

  /** Packs the cards to the left: `front` stops at a −1, `back` stops at a card, and they swap. */
  private partition(): void {
    const { cards, log } = this;
    this.begin('pack');
    this.front = 0;
    this.back = cards.length - 1;
    while (this.front <= this.back) {
      log.comparisons++;
      if (cards[this.front] !== TAKEN) {
        this.front++;
        log.step('deck.front', { from: this.front - 1, to: this.front });
        continue;
      }
      log.comparisons++;
      if (cards[this.back] === TAKEN) {
        this.back--;
        log.step('deck.back', { from: this.back + 1, to: this.back });
      } else {
        this.swap(this.front, this.back);
        log.step('deck.pack', { from: this.front, to: this.back });
      }
    }
    this.phase = 'draw';
    this.live = this.front;
    log.step('deck.count', { live: this.live });
  }

  private begin(phase: DealPhase): void {
    this.phase = phase;
    this.log.topic = phase;
  }

  private swap(a: number, b: number): void {
    [this.cards[a], this.cards[b]] = [at(this.cards, b), at(this.cards, a)];
    this.swaps.push([a, b]);
    this.log.writes += 2;
  }
}

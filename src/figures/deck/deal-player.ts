import type { DeckState } from '../../core/structures/deck.js';
import { type Host, onDisconnect } from '../../ui/controllers/connection.js';
import { FIRST_PACK_STAGE, packSwapsOf, stageCount, stageOf } from './deal-stages.js';

const STAGE_MS = { besidePlay: 400, onRequest: 1100 };
/** A long snake needs thousands of swaps; a few tell the story. */
const PACK_SWAPS_SHOWN = 5;

type DealEvent = keyof typeof STAGE_MS;

function stageAfter(place: number, deck: DeckState): number {
  const packs = packSwapsOf(deck);
  const packEnd = FIRST_PACK_STAGE + packs;
  const isPacking = place >= FIRST_PACK_STAGE && place < packEnd;
  return isPacking ? Math.min(packEnd, place + Math.ceil(packs / PACK_SWAPS_SHOWN)) : place + 1;
}

/** Walks through the stages of a finished deal: by itself when one happens in play, and again on request. */
export class DealPlayer {
  #place?: number;
  #occasion?: DealEvent;
  #timer?: ReturnType<typeof setTimeout>;

  /** `onSwap` hears of each stage: with the pair that has swapped on the way there, if there is just one. */
  constructor(
    private host: Host,
    private onSwap: (pair: readonly [number, number] | undefined, isReversed: boolean, ms: number) => void,
  ) {
    onDisconnect(host, () => this.stop());
  }

  /** The stage on display. Absent when the deck is shown as it is now. */
  get place(): number | undefined {
    return this.#place;
  }

  get isBesidePlay(): boolean {
    return this.#occasion === 'besidePlay';
  }

  play(deck: DeckState, occasion: DealEvent, from = 0): void {
    const next = stageAfter(from, deck);
    // The last stage is the deck as it is now.
    const isLast = next >= stageCount(deck);
    this.#announce(deck, from, STAGE_MS[occasion]);
    if (isLast) return this.stop();
    this.#show(from, occasion);
    this.#timer = setTimeout(() => this.play(deck, occasion, next), STAGE_MS[occasion]);
  }

  /** Past either end, it comes round. */
  step(deck: DeckState, by: number): void {
    const count = stageCount(deck);
    const place = ((this.#place ?? count - 1) + by + count) % count;
    this.#announce(deck, place, Infinity);
    this.#show(place);
  }

  stop(): void {
    this.#show();
  }

  #announce(deck: DeckState, place: number, ms: number): void {
    const before = stageOf(deck, this.#place).swapped;
    const after = stageOf(deck, place).swapped;
    const isOneSwap = place > 0 && Math.abs(after - before) === 1;
    this.onSwap(isOneSwap ? deck.swaps[Math.min(before, after)] : undefined, after < before, ms);
  }

  #show(place?: number, occasion?: DealEvent): void {
    clearTimeout(this.#timer);
    this.#place = place;
    this.#occasion = occasion;
    this.host.requestUpdate();
  }
}

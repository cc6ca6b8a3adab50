import type { Deck } from '../../structures/deck.js';
import { whileConnected, type Host } from '../shared/connection.js';
import { frameCount, packSwaps } from './deal-frames.js';

const BESIDE_PLAY_MS = 400;
const ON_REQUEST_MS = 1100;
/** A long snake needs thousands of swaps; a few tell the story. */
const PACK_SWAPS_SHOWN = 5;

/** Walks through the frames of a finished deal: by itself when one happens in play, and again on request. */
export class DealPlayer {
  /** Absent when the deck is shown as it is now. */
  frame?: number;
  #deck!: Deck;
  #dealKey?: unknown;
  #timer?: ReturnType<typeof setTimeout>;
  #followsPlay = false;

  constructor(private host: Host) {
    whileConnected(host, (signal) => signal.addEventListener('abort', () => this.#stop()));
  }

  /** Call before each render. `dealKey` tells one deal from another. */
  sync(deck: Deck, dealKey: unknown, isFresh: boolean, isRunning: boolean): void {
    this.#deck = deck;
    const isNew = dealKey !== this.#dealKey;
    this.#dealKey = dealKey;
    if (isNew || (this.#followsPlay && !isRunning)) this.#stop();
    if (isNew && isFresh && isRunning && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      this.#followsPlay = true;
      this.#play(0, BESIDE_PLAY_MS);
    }
  }

  watch(): void {
    this.#stop();
    this.#play(0, ON_REQUEST_MS);
  }

  step(by: number): void {
    const count = frameCount(this.#deck);
    const frame = ((this.frame ?? count - 1) + by + count) % count;
    this.#stop();
    this.frame = frame;
    this.host.requestUpdate();
  }

  #play(frame: number, frameMs: number): void {
    const packs = packSwaps(this.#deck);
    const next =
      frame >= 2 && frame < 2 + packs ? Math.min(2 + packs, frame + Math.ceil(packs / PACK_SWAPS_SHOWN)) : frame + 1;
    this.frame = frame;
    if (next < frameCount(this.#deck)) this.#timer = setTimeout(() => this.#play(next, frameMs), frameMs);
    else this.#stop();
    this.host.requestUpdate();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.frame = undefined;
    this.#followsPlay = false;
  }
}

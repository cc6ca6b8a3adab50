import { type Host, onDisconnect } from '../controllers/connection.js';

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const FRAME_MS = 16;
/** A motion holds its last pose for this long. In play the next tick comes first, and saves drawing the picture at rest. */
const HOLD_MS = 120;

/** One playing of a motion. Its time goes from 0 to 1, or if it is reversed from 1 to 0. */
export interface Timing {
  readonly startedAt: number;
  readonly ms: number;
  readonly isReversed: boolean;
  /** Whether the picture should be as it is after this time. The host is drawn again when the answer changes. */
  hasPassed(time: number): boolean;
}

/** Times a motion. The browser moves whatever is `animated`, so the host is drawn again only when a picture changes. */
export class Tween {
  #timing?: Timing;
  #timer?: ReturnType<typeof setTimeout>;
  /** How much of it had been played at the latest redrawing, and will have been at the next. */
  #played = 0;
  #due = Infinity;

  constructor(private host: Host) {
    onDisconnect(host, () => this.stop());
  }

  /** Nothing at rest. */
  get timing(): Timing | undefined {
    return this.#timing;
  }

  /** Cuts in on any that is running. With no time to run in, or for a reader who prefers stillness, it only stops. */
  start(ms: number, isReversed = false): void {
    this.stop();
    if (ms <= 0 || prefersStillness()) return;
    const timing: Timing = {
      startedAt: performance.now(),
      ms,
      isReversed,
      hasPassed: (time) => (isReversed ? !this.#hasPlayed(1 - time, timing) : this.#hasPlayed(time, timing)),
    };
    this.#timing = timing;
    this.#advance(0, timing);
  }

  stop(): void {
    clearTimeout(this.#timer);
    if (this.#timing) this.host.requestUpdate();
    this.#timing = undefined;
  }

  #hasPlayed(share: number, timing: Timing): boolean {
    if (share > this.#played && share < this.#due) this.#redrawAt(share, timing);
    return share <= this.#played;
  }

  #redrawAt(share: number, timing: Timing): void {
    const { startedAt, ms } = timing;
    // A long ripple has more changes than the screen has frames.
    const dueAt = startedAt + Math.max(share * ms, this.#played * ms + FRAME_MS);
    const advance = () => this.#advance(Math.max(share, (performance.now() - startedAt) / ms), timing);
    clearTimeout(this.#timer);
    this.#due = share;
    this.#timer = setTimeout(advance, dueAt - performance.now());
  }

  #advance(played: number, timing: Timing): void {
    const last = 1 + HOLD_MS / timing.ms;
    if (played >= last) return this.stop();
    this.#played = played;
    this.#redrawAt(last, timing);
    this.host.requestUpdate();
  }
}

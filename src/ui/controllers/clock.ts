import type { Visibility } from './visibility.js';

interface Owner {
  tickMs(): number;
  tick(): void;
  /** `isPlaying` or `isRunning` has changed. */
  changed(): void;
}

/** Ticks while it is set playing and someone can see it. Otherwise it holds no timer, and owes no ticks. */
export class Clock {
  #isPlaying = false;
  #timer?: ReturnType<typeof setTimeout>;
  #due = 0;

  constructor(
    private visibility: Visibility,
    private owner: Owner,
  ) {
    visibility.watch(() => this.#adjust(this.#isPlaying));
  }

  /** It stays true while the clock waits to be seen. */
  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  play(): void {
    this.#adjust(true);
  }

  pause(): void {
    this.#adjust(false);
  }

  /** Takes up a new speed now, rather than after a slow tick that is still to come. */
  retime(): void {
    if (this.isRunning) this.#start();
  }

  #adjust(isPlaying: boolean): void {
    const shouldRun = isPlaying && this.visibility.isInView !== false;
    if (isPlaying === this.#isPlaying && shouldRun === this.isRunning) return;
    this.#isPlaying = isPlaying;
    if (shouldRun) this.#start();
    else this.#stop();
    this.owner.changed();
  }

  #start(): void {
    this.#stop();
    this.#due = performance.now();
    this.#schedule();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #schedule(): void {
    const now = performance.now();
    const tickMs = this.owner.tickMs();
    // Small delays are made up for; after a long one the beat starts afresh, rather than rushing.
    const isLate = now - this.#due > tickMs / 2;
    this.#due = (isLate ? now : this.#due) + tickMs;
    this.#timer = setTimeout(() => {
      this.#schedule();
      this.owner.tick();
    }, this.#due - now);
  }
}

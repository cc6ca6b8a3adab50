import { disconnectOn, whileConnected, type Host } from '../shared/connection.js';

interface Owner {
  tickMs(): number;
  tick(): void;
  /** The clock has started or stopped, or the host has come into view. */
  changed(): void;
}

/** Ticks while the game is playing and someone can see it. Otherwise it holds no timer, and owes no ticks. */
export class Clock {
  isPlaying = false;
  /** Unknown until the browser has said. */
  isInView?: boolean;
  #timer?: ReturnType<typeof setTimeout>;
  #due = 0;
  #tickMs = 0;

  constructor(
    private host: Host,
    private owner: Owner,
  ) {
    whileConnected(host, (signal) => {
      let isOnScreen: boolean | undefined;
      // A slide deck keeps the slides beside the current one on screen, transparent and marked `hidden`.
      const look = () => {
        const before = this.isInView;
        this.isInView = isOnScreen && !host.closest('[hidden]');
        if (this.isInView !== before) this.#adjust();
      };
      const cross = (entries: IntersectionObserverEntry[]) => {
        isOnScreen = entries.at(-1)!.isIntersecting;
        look();
      };
      disconnectOn(signal, new IntersectionObserver(cross)).observe(host);
      const hiding = disconnectOn(signal, new MutationObserver(look));
      hiding.observe(host.getRootNode(), { attributeFilter: ['hidden'], subtree: true });
      document.addEventListener('visibilitychange', () => this.#adjust(), { signal });
      signal.addEventListener('abort', () => this.#adjust());
      if (this.isPlaying) this.#adjust();
    });
  }

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  set(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.#adjust();
  }

  /** Takes up a new speed now, rather than after a slow tick that is still to come. */
  retime(): void {
    if (!this.isRunning || this.#tickMs === this.owner.tickMs()) return;
    clearTimeout(this.#timer);
    this.#due = performance.now();
    this.#schedule();
  }

  #adjust(): void {
    const shouldRun = this.isPlaying && this.host.isConnected && this.isInView !== false && !document.hidden;
    if (!shouldRun) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    } else if (!this.isRunning) {
      this.#due = performance.now();
      this.#schedule();
    }
    this.owner.changed();
  }

  #schedule(): void {
    const now = performance.now();
    const tickMs = (this.#tickMs = this.owner.tickMs());
    // Small delays are made up for; after a long one the beat starts afresh, rather than rushing.
    this.#due = (now - this.#due > tickMs / 2 ? now : this.#due) + tickMs;
    this.#timer = setTimeout(() => {
      this.#schedule();
      this.owner.tick();
    }, this.#due - now);
  }
}

import { type Host, onDisconnect } from '../controllers/connection.js';

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Redraws its host on every frame for a while. At rest it asks for no frames. */
export class Tween {
  #progress?: number;
  #request = 0;

  constructor(private host: Host) {
    onDisconnect(host, () => this.stop());
  }

  /** From 0 up to 1; nothing at rest. */
  get progress(): number | undefined {
    return this.#progress;
  }

  /** Cuts in on any that is running. With no time to run in, or for a reader who prefers stillness, it only stops. */
  start(ms: number): void {
    this.stop();
    if (ms <= 0 || prefersStillness()) return;
    const startedAt = performance.now();
    const advance = () => {
      const progress = (performance.now() - startedAt) / ms;
      if (progress >= 1) return this.stop();
      this.#show(progress);
      this.#request = requestAnimationFrame(advance);
    };
    advance();
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    if (this.#progress !== undefined) this.#show(undefined);
  }

  #show(progress?: number): void {
    this.#progress = progress;
    this.host.requestUpdate();
  }
}

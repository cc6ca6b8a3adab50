// The program's own time. It passes only by what the program does, so a run is its seed plus its keys.
import { Crash } from './crash.js';
import type { Wait } from './protocol.js';

/** In milliseconds. Some games have no delay, and are playable only because a console is slow. */
export const COST = { write: 0.1, character: 0.002, call: 0.05, clear: 30 };

/** A program that spins stands still this often, to be shown and to be given its keys. */
const SPIN_MS = 16;
/** A game may look for a key twice between two sleeps. One that does so this often is spinning. */
const SPIN_POLLS = 3;
/** One that only prints does so this often. */
const PRINTING_MS = 1000;
/** A poll that has not come round again by then is no longer in the loop. */
const LOOP_MS = 50;
/** Work that neither sleeps nor looks for a key is stopped after this long: on its own clock, or on a real one. */
export const MAX_BUSY_SECONDS = 10;

export class VirtualClock {
  now = 0;
  /** What the program has done in this moment. */
  did = { poll: false, lookOutside: false };
  #momentAt = 0;
  #calledAt = 0;
  #heedAt = 0;
  #realBusyMs = 0;
  #realStart = performance.now();
  /** How often each poll has been made in this moment, by its line and its argument. */
  #polled = new Map<string, number>();
  /** The poll at which each round of a spin is cut, and when it was last met. */
  #anchor?: { site: string; at: number };

  /** `standStill` resolves when the program may go on. */
  constructor(private standStill: (wait: Wait) => Promise<void>) {}

  /** For a call that cannot wait. */
  spend(ms: number): void {
    this.now += ms;
    this.#calledAt = this.now;
    if (this.now - this.#heedAt > MAX_BUSY_SECONDS * 1000) throw new Crash({ kind: 'busy' });
  }

  /** For a millisecond of going round loops. */
  async count(): Promise<void> {
    this.now++;
    if (this.#realBusyMs + performance.now() - this.#realStart > MAX_BUSY_SECONDS * 1000)
      throw new Crash({ kind: 'busy' });
    const isDelay = this.now - Math.max(this.#calledAt, this.#momentAt) >= SPIN_MS;
    if (isDelay || this.now - this.#momentAt >= PRINTING_MS) await this.#pause({ kind: 'spin' });
  }

  /** For a call that a loop may repeat while it waits. */
  async poll(site: string): Promise<void> {
    this.#heed();
    this.spend(COST.call);
    const isAnchorLost = this.now - (this.#anchor?.at ?? -Infinity) > LOOP_MS;
    const times = (this.#polled.get(site) ?? 0) + 1;
    this.#polled.set(site, times);
    if (site === this.#anchor?.site || (isAnchorLost && times >= SPIN_POLLS)) this.#anchor = { site, at: this.now };
    if (site === this.#anchor?.site && this.now - this.#momentAt >= SPIN_MS) await this.#pause({ kind: 'spin' });
  }

  /** A loop that has just taken a key is working, and not waiting. */
  forgetPolls(): void {
    this.#polled.clear();
  }

  /** Waiting for a key takes no time, or a run would depend on how long the player thought. */
  async wait(wait: Wait): Promise<void> {
    this.#anchor = undefined;
    await this.#pause(wait);
    this.#heed();
  }

  async #pause(wait: Wait): Promise<void> {
    this.#realBusyMs += performance.now() - this.#realStart;
    await this.standStill(wait);
    if (wait.kind === 'sleep') this.now += wait.ms;
    this.#realStart = performance.now();
    this.#momentAt = this.now;
    this.#polled.clear();
    this.did = { poll: false, lookOutside: false };
  }

  #heed(): void {
    this.#heedAt = this.now;
    this.#realBusyMs = 0;
  }
}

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

/** A frame that is drawn again just as it was costs this much. Some games move only once in dozens of frames. */
const SAME_FRAME_MS = 8;
/** A delay by counting doubles its pace this often, up to MAX_ROUNDS_PER_MS. Its author tuned it to her own computer. */
const DOUBLING_MS = 50;
const MAX_ROUNDS_PER_MS = 200_000;

/** A call that may stand still. It yields what it waits for, and is taken up again when that is over. */
export type Waiting<Result = void> = Generator<Wait, Result, void>;

export class VirtualClock {
  now = 0;
  /** What the program has done in this moment. */
  did = { poll: false, draw: false, lookOutside: false };
  /** Work is not stopped by the real clock before it has taken this long on its own. */
  leastBusyMs = 0;
  #momentAt = 0;
  #calledAt = 0;
  #heedAt = 0;
  #realBusyMs = 0;
  #realStart = performance.now();
  /** How often each poll has been made in this moment, by its line and its argument. */
  #polled = new Map<string, number>();
  /** The poll at which each round of a spin is cut, and when it was last met. */
  #anchor?: { site: string; at: number };

  /** `looksTheSame` says whether the screen is as it was when that was last asked. */
  constructor(
    private usualRoundsPerMs: number,
    private looksTheSame: () => boolean,
  ) {}

  /** How many rounds of a loop make the next millisecond. */
  get roundsPerMs(): number {
    const doublings = Math.floor((this.now - this.#calledAt) / DOUBLING_MS);
    return Math.min(MAX_ROUNDS_PER_MS, this.usualRoundsPerMs * 2 ** doublings);
  }

  /** For a call that cannot wait. */
  spend(ms: number): void {
    this.now += ms;
    this.#calledAt = this.now;
    if (this.now - this.#heedAt > MAX_BUSY_SECONDS * 1000) throw new Crash({ kind: 'busy' });
  }

  /** For a millisecond of going round loops. */
  *count(): Waiting {
    this.now++;
    const isOverdue = this.#realBusyMs + performance.now() - this.#realStart > MAX_BUSY_SECONDS * 1000;
    if (isOverdue && this.now - this.#heedAt > this.leastBusyMs) throw new Crash({ kind: 'busy' });
    const isDelay = this.now - Math.max(this.#calledAt, this.#momentAt) >= SPIN_MS;
    if (isDelay || this.now - this.#momentAt >= PRINTING_MS) yield* this.#pause({ kind: 'spin' });
  }

  /** For a call that a loop may repeat while it waits. */
  *poll(site: string): Waiting {
    this.#heed();
    this.spend(COST.call);
    const isAnchorLost = this.now - (this.#anchor?.at ?? -Infinity) > LOOP_MS;
    const times = (this.#polled.get(site) ?? 0) + 1;
    this.#polled.set(site, times);
    if (site === this.#anchor?.site || (isAnchorLost && times >= SPIN_POLLS)) this.#anchor = { site, at: this.now };
    if (site !== this.#anchor?.site || this.now - this.#momentAt < SPIN_MS) return;
    // A program that has read the clock must not see it go back.
    if (this.did.draw && this.looksTheSame() && !this.did.lookOutside) this.#rewindTo(this.#momentAt + SAME_FRAME_MS);
    yield* this.#pause({ kind: 'spin' });
  }

  /** A loop that has just taken a key is working, and not waiting. */
  forgetPolls(): void {
    this.#polled.clear();
  }

  /** Waiting for a key takes no time, or a run would depend on how long the player thought. */
  *wait(wait: Wait): Waiting {
    this.#anchor = undefined;
    yield* this.#pause(wait);
    this.#heed();
  }

  *#pause(wait: Wait): Waiting {
    this.#realBusyMs += performance.now() - this.#realStart;
    yield wait;
    if (wait.kind === 'sleep') this.now += wait.ms;
    if (wait.kind !== 'spin') this.#calledAt = this.now;
    this.#realStart = performance.now();
    this.#momentAt = this.now;
    this.#polled.clear();
    this.did = { poll: false, draw: false, lookOutside: false };
  }

  #rewindTo(time: number): void {
    this.now = time;
    this.#calledAt = time;
    this.#heedAt = time;
    if (this.#anchor) this.#anchor.at = time;
  }

  #heed(): void {
    this.#heedAt = this.now;
    this.#realBusyMs = 0;
  }
}

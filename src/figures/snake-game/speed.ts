import { Clock } from '../../ui/controllers/clock.js';
import type { Visibility } from '../../ui/controllers/visibility.js';
import type { Speed } from '../../ui/frames/requests.js';

interface Owner {
  /** The program's own milliseconds a tick. */
  usualMs(): number;
  tick(): void;
  changed(): void;
}

/** How fast a game goes, and whether it is going. The clock never runs while the speed says "Tick per key". */
export class GameSpeed {
  #clock: Clock;
  #givenMs?: number;
  #chosenMs?: number;
  #isByKey = false;

  constructor(
    visibility: Visibility,
    private owner: Owner,
  ) {
    this.#clock = new Clock(visibility, { tickMs: () => this.tickMs, tick: owner.tick, changed: owner.changed });
  }

  get isPlaying(): boolean {
    return this.#clock.isPlaying;
  }

  get isRunning(): boolean {
    return this.#clock.isRunning;
  }

  get isByKey(): boolean {
    return this.#isByKey;
  }

  /** The pupil's choice, or else the page's; nothing if the program goes at its own speed. */
  get ownMs(): number | undefined {
    return this.#chosenMs ?? this.#givenMs;
  }

  get tickMs(): number {
    return this.ownMs ?? this.owner.usualMs();
  }

  /** A new speed from the page outranks an earlier choice of the pupil's. */
  give(tickMs: number | undefined): void {
    if (tickMs === this.#givenMs) return;
    this.#givenMs = tickMs;
    this.#chosenMs = undefined;
    this.#retime();
  }

  choose(speed: Speed): void {
    this.#isByKey = speed === 'byKey';
    if (speed === 'byKey') this.pause();
    else this.#chosenMs = speed;
    this.#retime();
  }

  /** A difficulty from a menu sets the clock, but leaves a pupil who plays by key doing so. */
  chooseDifficulty(tickMs: number): void {
    this.#chosenMs = tickMs;
    this.#retime();
  }

  play(): void {
    this.#isByKey = false;
    this.#clock.play();
  }

  pause(): void {
    this.#clock.pause();
  }

  #retime(): void {
    this.#clock.retime();
    this.owner.changed();
  }
}

import { MAX_TICKS } from '../../input/moves.js';
import type { Timeline } from '../../engine/timeline.js';
import type { Direction } from '../../structures/cell.js';
import { fire, whileConnected, type Host } from '../shared/connection.js';
import { Stage } from '../shared/stage.js';
import { Clock } from './clock.js';

/** Most seeks fit in the first slice, so a method called straight afterwards sees the result. */
const FIRST_SLICE_MS = 150;
/** This many new ticks are never sliced, so a lesson's script behaves the same on a slow machine. */
const SHORT_SEEK = 1000;
const SLICE_MS = 25;
const TICKS_BETWEEN_LOOKS = 64;
/** Given moves are played through once, if they are few, so that the timeline can mark what lies ahead. */
const MOST_TICKS_SCOUTED = 3000;

/** Moves a game through time, by the clock or on request, and tells the page and the panels. */
export class Player {
  readonly stage = new Stage();
  readonly clock: Clock;
  /** Where a long seek is heading. */
  seekingTo?: number;
  /** Each steering key plays one tick, and the clock stays still. */
  isByKey = false;
  #slice?: ReturnType<typeof setTimeout>;
  #resume?: () => void;

  constructor(
    private host: Host,
    onChange: () => void,
  ) {
    this.stage.watch(onChange);
    this.clock = new Clock(host, {
      tickMs: () => this.tickMs,
      tick: () => this.seekingTo === undefined && this.step(1),
      changed: () => {
        this.stage.isRunning = this.clock.isRunning;
        this.stage.changed();
      },
    });
    whileConnected(host, (signal) => {
      signal.addEventListener('abort', () => clearTimeout(this.#slice));
      if (this.#resume) this.#slice = setTimeout(this.#resume);
    });
  }

  get timeline(): Timeline {
    return this.stage.timeline;
  }

  /** Differs for any two moments of a game. */
  get position(): string {
    return `${this.timeline.tick} ${this.timeline.line}`;
  }

  get tickMs(): number {
    return this.stage.tickMs ?? this.timeline.program.traits.tickMs;
  }

  open(timeline: Timeline, tick: number, isAnnounced = false): void {
    this.stage.timeline = timeline;
    this.stage.pointed = undefined;
    this.pause();
    if (timeline.history.length <= MOST_TICKS_SCOUTED) timeline.seek(timeline.history.length);
    this.#seek(tick, isAnnounced);
  }

  play(): void {
    this.clock.set(!this.timeline.hasEnded);
  }

  pause(): void {
    this.clock.set(false);
  }

  turn(direction: Direction): void {
    this.#stopSeeking();
    this.timeline.turn(direction);
    this.stage.changed();
  }

  /** A turn made by hand, which also sets the game going. */
  steer(direction: Direction): void {
    this.turn(direction);
    if (this.isByKey) this.step(1);
    else this.play();
  }

  step(ticks: number): void {
    const { timeline } = this;
    if (ticks < 0) return this.#rewind(() => timeline.step(ticks));
    // A listener may start another game in the middle of this loop.
    for (; ticks > 0 && !timeline.hasEnded && timeline === this.timeline; ticks--)
      this.#forward(() => timeline.step(1));
  }

  stepLine(lines: number): void {
    const { timeline } = this;
    if (lines < 0) return this.#rewind(() => timeline.stepLine(lines));
    while (lines > 0 && !timeline.hasEnded && timeline === this.timeline) {
      // One tick at most at a time, so that each fires its events.
      const stride = timeline.line > 0 ? Math.min(lines, timeline.allSteps.length - timeline.line) : 1;
      this.#forward(() => timeline.stepLine(stride));
      lines -= stride;
    }
  }

  seek(tick: number): void {
    this.#seek(tick, tick !== this.timeline.tick || this.timeline.line > 0);
  }

  /** Plays on to the first tick after which `isThere` holds, or else to the end. */
  runUntil(isThere: () => boolean): void {
    this.#seek(MAX_TICKS, true, FIRST_SLICE_MS, isThere);
  }

  #seek(target: number, isAnnounced: boolean, sliceMs?: number, isThere?: () => boolean): void {
    const { timeline } = this;
    sliceMs ??= target > timeline.history.reached + SHORT_SEEK ? FIRST_SLICE_MS : Infinity;
    const deadline = performance.now() + sliceMs;
    this.#stopSeeking();
    // What has been played before is never far from a checkpoint.
    if (!isThere) timeline.seek(Math.min(target, timeline.history.reached));
    while (timeline.tick < target && !timeline.hasEnded) {
      if (performance.now() > deadline) {
        this.seekingTo = target;
        // The page cannot know in any other way that a long seek has ended.
        this.#resume = () => this.#seek(target, true, SLICE_MS, isThere);
        if (this.host.isConnected) this.#slice = setTimeout(this.#resume);
        return this.stage.changed();
      }
      timeline.seek(Math.min(target, timeline.tick + (isThere ? 1 : TICKS_BETWEEN_LOOKS)));
      if (isThere?.()) break;
    }
    this.#changed();
    if (isAnnounced) fire(this.host, 'snake-seek', { tick: timeline.tick });
  }

  #stopSeeking(): void {
    clearTimeout(this.#slice);
    this.seekingTo = this.#resume = undefined;
  }

  #changed(): void {
    if (this.timeline.hasEnded) this.pause();
    else this.stage.changed();
  }

  #rewind(go: () => void): void {
    const before = this.position;
    this.#stopSeeking();
    go();
    this.#changed();
    if (this.position !== before) fire(this.host, 'snake-seek', { tick: this.timeline.tick });
  }

  #forward(go: () => void): void {
    const { timeline, host } = this;
    const before = timeline.tick;
    this.#stopSeeking();
    go();
    this.#changed();
    const { tick } = timeline;
    if (tick === before) return;
    const meal = timeline.recording.steps.find((step) => step.label === 'eat');
    const ending = timeline.program.status === 'alive' ? undefined : timeline.snapshot();
    fire(host, 'snake-tick', { tick });
    if (meal) fire(host, 'snake-eat', { tick, ...meal.cell, value: meal.value });
    if (ending) fire(host, 'snake-over', ending);
  }
}

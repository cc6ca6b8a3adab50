import { type Goal, reaches } from '../../core/engine/goals.js';
import type { Timeline } from '../../core/engine/timeline.js';
import { MAX_TICKS } from '../../core/input/moves.js';
import type { Direction } from '../../core/structures/cell.js';
import { present } from '../../core/structures/checked.js';
import { stepsOf } from '../../core/structures/steps.js';
import { fire } from '../../ui/controllers/public-events.js';
import type { Visibility } from '../../ui/controllers/visibility.js';
import type { Cause } from '../../ui/frames/frame.js';
import { firstSliceFor, firstSliceForOpening, type Seek, Seeker } from './seeker.js';

/** Given moves are played through once, if they are few, so that the timeline can mark what lies ahead. */
const MAX_TICKS_SCOUTED = 3000;

export interface Position {
  readonly tick: number;
  readonly line: number;
}

export const samePosition = (a: Position, b: Position): boolean => a.tick === b.tick && a.line === b.line;

/** Goes `line` steps into the next tick, but never through it. */
function enterTick(timeline: Timeline, line: number): void {
  if (line === 0 || timeline.hasEnded) return;
  timeline.stepLine(1);
  timeline.stepLine(Math.min(line, timeline.allSteps.length - 1) - 1);
}

/** Moves a game through time, and tells the page with the `snake-` events. */
export class GamePlayer {
  #timeline?: Timeline;
  #seeker: Seeker;

  /** `onMove` hears of a move before the page does. */
  constructor(
    private host: HTMLElement,
    visibility: Visibility,
    private onMove: (cause: Cause) => void,
  ) {
    this.#seeker = new Seeker(visibility, () => onMove('seek'));
  }

  get timeline(): Timeline {
    return present(this.#timeline);
  }

  get position(): Position {
    return { tick: this.timeline.tick, line: this.timeline.line };
  }

  /** Where a long seek is heading. */
  get seekingTo(): number | undefined {
    return this.#seeker.target;
  }

  /** Starts a new game. `onOpen` is called once it is at its opening, or has been stopped on the way there. */
  open(timeline: Timeline, opening: Position, onOpen: () => void): void {
    this.#seeker.end('cancelled');
    this.#timeline = timeline;
    if (timeline.history.length <= MAX_TICKS_SCOUTED) timeline.seek(timeline.history.length);
    this.#seeker.start({
      timeline,
      target: opening.tick,
      firstSliceMs: firstSliceForOpening(timeline, opening.tick),
      done: (outcome) => {
        if (timeline.tick === opening.tick) enterTick(timeline, opening.line);
        this.onMove('seek');
        onOpen();
        // The page cannot know in any other way that a long seek has ended.
        if (outcome === 'later') this.announceSeek();
      },
    });
  }

  turn(direction: Direction): void {
    this.#seeker.end('cancelled');
    const before = this.position;
    this.timeline.turn(direction);
    this.onMove(samePosition(before, this.position) ? 'look' : 'seek');
  }

  step(ticks: number): void {
    const { timeline } = this;
    if (ticks < 0) return this.#rewind(ticks, () => timeline.step(ticks));
    for (let done = 0; done < ticks && this.#canPlayOn(timeline); done++) {
      this.#advance('tick', () => timeline.step(1));
    }
  }

  stepLine(lines: number): void {
    const { timeline } = this;
    if (lines < 0) return this.#rewind(lines, () => timeline.stepLine(lines));
    let left = lines;
    while (left > 0 && this.#canPlayOn(timeline)) {
      // One tick at most at a time, so that each fires its events.
      const stride = timeline.line > 0 ? Math.min(left, timeline.allSteps.length - timeline.line) : 1;
      this.#advance('line', () => timeline.stepLine(stride));
      left -= stride;
    }
  }

  seek(target: number): void {
    const isJump = !samePosition(this.position, { tick: target, line: 0 });
    this.#seek({ target, firstSliceMs: firstSliceFor(this.timeline, target) }, isJump);
  }

  /** Plays on to the first tick that reaches the goal, or else to the end. */
  runUntil(goal: Goal): void {
    const { timeline } = this;
    const isThere = reaches(goal, timeline);
    this.#seek({ target: MAX_TICKS, firstSliceMs: firstSliceFor(timeline, Infinity), isThere }, true);
  }

  /** Ends a long seek at the tick that it has reached. */
  stopSeeking(): void {
    this.#seeker.end('later');
  }

  announceSeek(): void {
    fire(this.host, 'snake-seek', { tick: this.timeline.tick });
  }

  /** A listener may start another game in the middle of a run of ticks. */
  #canPlayOn(timeline: Timeline): boolean {
    return timeline === this.#timeline && !timeline.hasEnded;
  }

  #seek(seek: Omit<Seek, 'timeline' | 'done'>, isJump: boolean): void {
    const done: Seek['done'] = (outcome) => {
      this.onMove('seek');
      if (isJump && outcome !== 'cancelled') this.announceSeek();
    };
    this.#seeker.start({ ...seek, timeline: this.timeline, done });
  }

  #rewind(by: number, go: () => void): void {
    this.#seeker.end('cancelled');
    const before = this.position;
    go();
    if (samePosition(before, this.position)) return;
    this.onMove(by === -1 ? 'back' : 'seek');
    this.announceSeek();
  }

  #advance(cause: Cause, go: () => void): void {
    this.#seeker.end('cancelled');
    const { timeline, host } = this;
    const before = timeline.tick;
    go();
    this.onMove(cause);
    const { tick } = timeline;
    if (tick === before) return;

    // Gathered first, because a listener may move the game.
    const [meal] = stepsOf(timeline.recording.steps, 'eat');
    const ending = timeline.program.status === 'alive' ? undefined : timeline.snapshot();
    fire(host, 'snake-tick', { tick });
    if (meal) fire(host, 'snake-eat', { tick, ...meal.cell, value: meal.value });
    if (ending) fire(host, 'snake-over', ending);
  }
}

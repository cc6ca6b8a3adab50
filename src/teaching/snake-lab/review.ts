import { Clock } from '../../controllers/clock.js';
import type { Host } from '../../controllers/connection.js';
import { Sight } from '../../controllers/sight.js';
import { prefersStillness } from '../../controllers/tween.js';
import type { Timeline } from '../../engine/timeline.js';
import { destinationOf, type Request } from '../../frames/requests.js';
import { clamp } from '../../structures/bounds.js';
import { at } from '../../structures/checked.js';
import type { Attempt, Judge } from './judge.js';
import { playBack } from './trials.js';

const TICK_MS = 350;

/** One moment of one trial of a judged run. */
export interface Sitting {
  readonly judge: Judge;
  readonly attempt: Attempt;
  /** The trial's game, at this moment. A drill has none. */
  readonly timeline?: Timeline;
  readonly moment: number;
  /** The moment of the last call that was made. */
  readonly end: number;
}

export const hasFailed = (attempt: Attempt, { finding, attempts }: Judge): boolean =>
  finding !== undefined && attempt === attempts.at(-1);

/** Looking back over a run: which trial, and which moment of it. */
export class Review {
  #sitting?: Sitting;
  #clock: Clock;

  constructor(private host: Host) {
    this.#clock = new Clock(new Sight(host), {
      tickMs: () => TICK_MS,
      tick: () => this.#seek(this.#moment + 1),
      changed: () => host.requestUpdate(),
    });
  }

  /** Absent until there is a run to look at. */
  get sitting(): Sitting | undefined {
    return this.#sitting;
  }

  get isPlaying(): boolean {
    return this.#clock.isPlaying;
  }

  /** Opens on the wrong call or, if there was none, plays the first game. */
  present(judge?: Judge): void {
    this.#clock.pause();
    this.#sitting = undefined;
    this.host.requestUpdate();
    // A class that could not even be made leaves nothing to look at.
    if (!judge || (judge.attempts[0]?.replies.length ?? 0) < 2) return;
    const { attempts, finding } = judge;
    this.choose(at(attempts, finding ? attempts.length - 1 : 0), judge);
    if (!finding && !prefersStillness()) this.#clock.play();
  }

  choose(attempt: Attempt, judge: Judge): void {
    const { trial, replies } = attempt;
    const returned = replies.map(({ gave }) => gave);
    const end = at(trial.checks, replies.length - 1).moment;
    this.#sitting = { judge, attempt, timeline: playBack(trial, returned), moment: 0, end };
    this.#seek(hasFailed(attempt, judge) ? end : 0);
  }

  answer(request: Request): void {
    const destination = destinationOf(request, this.#moment);
    if (destination !== undefined) this.#jump(destination);
    if (request.type === 'playOrPause') this.#playOrPause();
  }

  get #moment(): number {
    return this.#sitting?.moment ?? 0;
  }

  #playOrPause(): void {
    if (this.isPlaying) return this.#clock.pause();
    if (this.#moment === this.#sitting?.end) this.#seek(0);
    this.#clock.play();
  }

  #jump(moment: number): void {
    this.#clock.pause();
    this.#seek(moment);
  }

  #seek(wanted: number): void {
    if (!this.#sitting) return;
    const { timeline, end } = this.#sitting;
    const moment = clamp(wanted, 0, end);
    timeline?.seek(moment);
    this.#sitting = { ...this.#sitting, moment };
    if (moment === end) this.#clock.pause();
    this.host.requestUpdate();
  }
}

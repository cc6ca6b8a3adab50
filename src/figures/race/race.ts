import { Clock } from '../../ui/controllers/clock.js';
import type { Host } from '../../ui/controllers/connection.js';
import { Sight } from '../../ui/controllers/visibility.js';
import { destinationOf, type Request } from '../../ui/frames/requests.js';
import type { GameOptions } from '../../core/input/options.js';
import { Lane } from './lane.js';

const FRAME_MS = 50;
/** How much of a frame a hurrying race may work. */
const WORK_MS = 25;
const TICKS_A_FRAME = 4;

/** The lanes of one race, kept at one tick. */
export class Race {
  #lanes: Lane[] = [];
  #clock: Clock;
  #isHurrying = false;

  constructor(private host: Host) {
    this.#clock = new Clock(new Sight(host), {
      tickMs: () => FRAME_MS,
      tick: () => this.#runFrame(),
      changed: () => host.requestUpdate(),
    });
  }

  get lanes(): readonly Lane[] {
    return this.#lanes;
  }

  get isPlaying(): boolean {
    return this.#clock.isPlaying;
  }

  get tick(): number {
    return Math.max(...this.#lanes.map(({ timeline }) => timeline.tick));
  }

  /** How far the race has been run. */
  get reached(): number {
    return Math.max(...this.#lanes.map(({ timeline }) => timeline.history.reached));
  }

  get hasEnded(): boolean {
    return this.#lanes.every(({ timeline }) => timeline.hasEnded);
  }

  lineUp(setups: readonly GameOptions[], board: GameOptions): void {
    this.#lanes = setups.map((setup) => new Lane(setup, board));
    this.#jump(0);
  }

  run(pace: 'steadily' | 'toTheEnd'): void {
    if (this.hasEnded) this.#seek(0);
    this.#isHurrying = pace === 'toTheEnd';
    this.#clock.play();
  }

  answer(request: Request): void {
    const destination = destinationOf(request, this.tick);
    if (destination !== undefined) this.#jump(destination);
    if (request.type !== 'playOrPause') return;
    if (this.isPlaying) this.#clock.pause();
    else this.run('steadily');
  }

  #jump(tick: number): void {
    this.#clock.pause();
    this.#seek(tick);
  }

  #seek(tick: number): void {
    for (const lane of this.#lanes) lane.seek(tick);
    this.host.requestUpdate();
  }

  #runFrame(): void {
    const deadline = performance.now() + WORK_MS;
    do this.#seek(this.tick + TICKS_A_FRAME);
    while (this.#isHurrying && !this.hasEnded && performance.now() < deadline);
    if (this.hasEnded) this.#clock.pause();
  }
}

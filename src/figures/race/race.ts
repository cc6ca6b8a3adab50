import type { GameOptions } from '../../core/input/options.js';
import type { Host } from '../../ui/controllers/connection.js';
import { Playback } from '../../ui/controllers/playback.js';
import type { Request } from '../../ui/frames/requests.js';
import { Lane } from './lane.js';

const FRAME_MS = 50;
/** How much of a frame a hurrying race may work. */
const WORK_MS = 25;
const TICKS_A_FRAME = 4;

/** The lanes of one race, kept at one tick. */
export class Race {
  #playback: Playback;
  #lanes: Lane[] = [];
  #isHurrying = false;

  constructor(private host: Host) {
    this.#playback = new Playback(host, {
      position: () => this.tick,
      isAtEnd: () => this.hasEnded,
      goTo: (tick) => this.#seek(tick),
      tickMs: () => FRAME_MS,
      advance: () => this.#runFrame(),
    });
  }

  get lanes(): readonly Lane[] {
    return this.#lanes;
  }

  get isPlaying(): boolean {
    return this.#playback.isPlaying;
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
    this.answer({ type: 'restart' });
  }

  hurryToTheEnd(): void {
    this.#isHurrying = true;
    this.#playback.play();
  }

  answer(request: Request): void {
    this.#isHurrying = false;
    this.#playback.answer(request);
  }

  #seek(tick: number): void {
    for (const lane of this.#lanes) lane.seek(tick);
    this.host.requestUpdate();
  }

  #runFrame(): void {
    const deadline = performance.now() + WORK_MS;
    do this.#seek(this.tick + TICKS_A_FRAME);
    while (this.#isHurrying && !this.hasEnded && performance.now() < deadline);
  }
}

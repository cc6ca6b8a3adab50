import type { Request } from '../frames/requests.js';
import { Clock } from './clock.js';
import type { Host } from './connection.js';
import { Visibility } from './visibility.js';

/** What can be played: a race's ticks, a search's dequeues, or the moments of a lab's run. */
interface Playable {
  position(): number;
  isAtEnd(): boolean;
  /** Goes as near to a position as it can. */
  goTo(position: number): void;
  /** How long the present position stays on show in play, and what then follows it. */
  tickMs(): number;
  advance(): void;
}

/** Where a request would move a recording that stands at `position`; nowhere, if it asks for something else. */
export function destinationOf(request: Request, position: number): number | undefined {
  if (request.type === 'restart') return 0;
  if (request.type === 'step') return position + request.ticks;
  return request.type === 'seek' ? request.tick : undefined;
}

/** Answers a transport bar: play, pause, step, seek and restart. */
export class Playback {
  #clock: Clock;

  constructor(
    host: Host,
    private playable: Playable,
  ) {
    this.#clock = new Clock(new Visibility(host), {
      tickMs: playable.tickMs,
      tick: () => {
        playable.advance();
        if (playable.isAtEnd()) this.pause();
      },
      changed: () => host.requestUpdate(),
    });
  }

  get isPlaying(): boolean {
    return this.#clock.isPlaying;
  }

  /** At the end, it starts again. */
  play(): void {
    if (this.playable.isAtEnd()) this.playable.goTo(0);
    this.#clock.play();
  }

  pause(): void {
    this.#clock.pause();
  }

  /** Takes up a new `tickMs` at once. */
  retime(): void {
    this.#clock.retime();
  }

  answer(request: Request): void {
    if (request.type === 'playOrPause' || request.type === 'spaceBar')
      return this.isPlaying ? this.pause() : this.play();
    const destination = destinationOf(request, this.playable.position());
    if (destination === undefined) return;
    this.pause();
    this.playable.goTo(destination);
  }
}

import type { Direction } from '../../structures/cell.js';

const SWIPE_PIXELS = 24;

/** Turns a finger's path into directions. One touch may turn many times, without lifting. */
export class Swipe {
  #from?: PointerEvent;
  #last?: Direction;

  constructor(
    private steer: (direction: Direction) => void,
    private isPlaying: () => boolean,
  ) {}

  handleEvent(event: PointerEvent): void {
    // A pen goes on reporting moves while it hovers.
    if (event.pointerType === 'mouse' || (event.pointerType === 'pen' && !event.buttons)) return;
    if (event.type === 'pointerdown') {
      this.#from = event;
      this.#last = undefined;
    }
    const from = this.#from;
    if (from?.pointerId !== event.pointerId) return;
    const dx = event.clientX - from.clientX;
    const dy = event.clientY - from.clientY;
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;

    const isAcross = Math.abs(dx) > Math.abs(dy);
    const direction = isAcross ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
    this.#from = event;
    // While paused, up and down belong to the page's scrolling.
    if (direction !== this.#last && (isAcross || this.isPlaying())) this.steer((this.#last = direction));
  }
}

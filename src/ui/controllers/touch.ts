import type { Direction } from '../../core/structures/cell.js';
import { send } from '../frames/requests.js';

const SWIPE_PIXELS = 24;

/** Whether the reader's main way of pointing is a finger. */
export const usesTouch = (): boolean => matchMedia('(pointer: coarse)').matches;

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** A listener that turns a finger's path into requests to steer. One touch may turn many times, without lifting. */
export class Swipe {
  #from?: PointerEvent;
  #last?: Direction;

  /** Unless `isSteering`, up and down belong to the page's scrolling. */
  constructor(private isSteering: () => boolean) {}

  handleEvent(event: PointerEvent): void {
    // A pen goes on reporting moves while it hovers.
    if (event.pointerType === 'mouse' || (event.pointerType === 'pen' && !event.buttons)) return;
    if (event.type === 'pointerdown') {
      this.#from = event;
      this.#last = undefined;
    }
    if (this.#from?.pointerId !== event.pointerId) return;

    const dx = event.clientX - this.#from.clientX;
    const dy = event.clientY - this.#from.clientY;
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    this.#from = event;

    const direction = directionOf(dx, dy);
    const isScroll = (direction === 'up' || direction === 'down') && !this.isSteering();
    if (isScroll || direction === this.#last) return;
    this.#last = direction;
    send(event.currentTarget, { type: 'steer', direction });
  }
}

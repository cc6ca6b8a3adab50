import { nextTask } from '../../ui/controllers/connection.js';
import { heldBack } from '../../ui/elements/held-back.js';
import type { KitElement } from '../../ui/elements/kit-element.js';
import { nextFrame } from '../present/cues.js';

/** How far a figure is from being in view. */
function distanceOf(figure: Element): number {
  const { top, bottom } = figure.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

/** Draws a page's figures one at a time, the nearest first. All at once, they would freeze a slow computer. */
export class DrawingQueue {
  #waiting = new Map<Element, () => void>();
  #isDrawing = false;

  constructor(figures: Iterable<Element>) {
    for (const figure of figures) {
      figure.classList.add('waiting');
      heldBack.set(figure, new Promise((resolve) => this.#waiting.set(figure, resolve)));
    }
  }

  /** Works through those whose scripts have come. */
  async drawInTurn(): Promise<void> {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    await nextTask();
    for (let [next] = this.#ready(); next; [next] = this.#ready()) {
      // Reading this makes it take up its attributes, and a game play its opening moves, in a task of its own.
      void (next as KitElement).error;
      await nextTask();
      this.#draw(next);
      // Each gets a frame to be laid out in. A hidden page has no frames.
      if (!document.hidden) await nextFrame().then(nextTask);
    }
    this.#isDrawing = false;
  }

  drawAll(): void {
    this.#ready().forEach((figure) => this.#draw(figure));
  }

  #ready(): Element[] {
    const ready = [...this.#waiting.keys()].filter((figure) => customElements.get(figure.localName));
    return ready.sort((a, b) => distanceOf(a) - distanceOf(b));
  }

  #draw(figure: Element): void {
    figure.classList.remove('waiting');
    heldBack.delete(figure);
    this.#waiting.get(figure)?.();
    this.#waiting.delete(figure);
  }
}

import { ResizeController } from '@lit-labs/observers/resize-controller.js';
import type { Host } from './connection.js';

/** Until the host has been laid out. */
const USUAL_ACROSS = 680;

/**
 * Measures an empty element, which the host places in its template. The host's own height changes as it redraws,
 * which the page would hear of as an observer's endless loop.
 */
export class Size {
  readonly gauge = Object.assign(document.createElement('div'), { className: 'gauge' });
  #observer: ResizeController<DOMRectReadOnly | undefined>;

  constructor(host: Host) {
    this.#observer = new ResizeController(host, {
      target: this.gauge,
      skipInitial: true,
      callback: (entries) => entries.at(-1)?.contentRect,
    });
  }

  /** In pixels; 0 until the host has been laid out. */
  get width(): number {
    return this.#observer.value?.width ?? 0;
  }

  /** Inside a panel, in sixteenths of an em: the measure of our pictures. The gauge is one em tall. */
  get across(): number {
    return this.height > 0 && this.width > 0 ? Math.round((this.width / this.height) * 16) : USUAL_ACROSS;
  }

  get height(): number {
    return this.#observer.value?.height ?? 0;
  }
}

import { ResizeController } from '@lit-labs/observers/resize-controller.js';
import type { Host } from './connection.js';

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

  get height(): number {
    return this.#observer.value?.height ?? 0;
  }
}

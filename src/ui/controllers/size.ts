import { type Host, whileConnected } from './connection.js';

/** Until the host has been laid out. A good guess saves folding a row afterwards. */
const usualAcross = () => Math.min(680, (globalThis.screen?.width || Infinity) - 40);

/**
 * Measures an empty element, which the host places in its template. The host's own height changes as it redraws,
 * which the page would hear of as an observer's endless loop.
 */
export class Size {
  readonly gauge = Object.assign(document.createElement('div'), { className: 'gauge' });
  #box = { width: 0, height: 0 };

  constructor(host: Host) {
    whileConnected(host, (signal) => {
      // A test's imitation of a browser may have no observer.
      if (!globalThis.ResizeObserver) return;
      const observer = new ResizeObserver((entries) => {
        this.#box = entries.at(-1)?.contentRect ?? this.#box;
        host.requestUpdate();
      });
      observer.observe(this.gauge);
      signal.addEventListener('abort', () => observer.disconnect());
    });
  }

  /** In pixels; 0 until the host has been laid out. */
  get width(): number {
    return this.#box.width;
  }

  get height(): number {
    return this.#box.height;
  }

  /** In sixteenths of an em, the measure of our pictures. A panel's gauge is one em tall. */
  get across(): number {
    return Math.round((this.width / this.height) * 16) || usualAcross();
  }
}

import { type Host, watchTree, whileConnected } from './connection.js';

/** Whether anyone can see an element. */
export class Visibility {
  #entry?: IntersectionObserverEntry;
  #listeners: (() => void)[] = [];

  constructor(private host: Host) {
    const changed = () => this.#listeners.forEach((listener) => listener());
    const take = (entries: IntersectionObserverEntry[]) => {
      this.#entry = entries.at(-1);
      changed();
    };
    // A test's imitation of a browser may have no observer.
    const observer = globalThis.IntersectionObserver && new IntersectionObserver(take);

    whileConnected(host, (signal) => {
      observer?.observe(host);
      signal.addEventListener('abort', () => observer?.disconnect());
      watchTree(host.getRootNode(), { attributeFilter: ['hidden'] }, signal, changed);
      document.addEventListener('visibilitychange', changed, { signal });
      signal.addEventListener('abort', changed);
      changed();
    });
  }

  /** Out of the page, in a tab behind others, or not displayed. To be scrolled away is not to be hidden. */
  get isHidden(): boolean {
    const { host } = this;
    const hasNoBox = this.#entry?.isIntersecting === false && this.#entry.boundingClientRect.width === 0;
    // A slide deck keeps the slides beside the current one on screen, transparent and marked `hidden`.
    return !host.isConnected || document.hidden || host.closest('[hidden]') !== null || hasNoBox;
  }

  /** Unknown until the browser has said. */
  get isInView(): boolean | undefined {
    return this.isHidden ? false : this.#entry?.isIntersecting;
  }

  /** Calls `listener` whenever either may have changed. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }
}

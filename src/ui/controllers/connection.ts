import type { ReactiveElement } from 'lit';

export type Host = ReactiveElement;

/** Runs `start` each time the host joins a page, and aborts its signal when the host leaves, so nothing outlives it. */
export function whileConnected(host: Host, start: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      connection = new AbortController();
      start(connection.signal);
    },
    hostDisconnected: () => connection?.abort(),
  });
}

/** Calls `changed` after each change of the kinds in `config`, in or under `root`, until the signal is aborted. */
export function watchTree(root: Node, config: MutationObserverInit, signal: AbortSignal, changed: () => void): void {
  const observer = new MutationObserver(changed);
  observer.observe(root, { ...config, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
}

export function onDisconnect(host: Host, stop: () => void): void {
  host.addController({ hostDisconnected: stop });
}

/** Runs `act` once the page has been parsed, so that all its elements and scripts are there. */
export function whenParsed(act: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', act, { once: true });
  else act();
}

/** Lets the browser answer the user before a long job goes on. Unlike a timer, a message is not held back in a hidden tab. */
export const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

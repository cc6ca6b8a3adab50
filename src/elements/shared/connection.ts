import type { ReactiveControllerHost } from 'lit';

export type Host = ReactiveControllerHost & HTMLElement;

/** Runs `start` each time the host joins a page, and aborts its signal when the host leaves, so nothing outlives it. */
export function whileConnected(host: Host, start: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => start((connection = new AbortController()).signal),
    hostDisconnected: () => connection?.abort(),
  });
}

export function disconnectOn<T extends { disconnect(): void }>(signal: AbortSignal, observer: T): T {
  signal.addEventListener('abort', () => observer.disconnect());
  return observer;
}

export function fire(target: EventTarget, type: string, detail?: unknown): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Takes a key for ourselves. Slide decks ignore `preventDefault`, so the key must not reach them at all. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Whether the focused control has its own use for this key. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  if (event.key === 'Tab') return false;
  if (target.closest('dialog, select, textarea, [contenteditable], input:not([type=range])')) return true;
  if (target.matches('input, .scrolls')) return /^(Arrow|Home|End|Page)/.test(event.key);
  return target.matches('button, summary, a') && /^( |Enter)$/.test(event.key);
}

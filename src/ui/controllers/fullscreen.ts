import { type Host, whileConnected } from './connection.js';
import { consume, isShortcut } from './events.js';

const CLICKER: Partial<Record<string, number>> = { PageDown: 1, PageUp: -1 };

/** @throws if the page or the browser does not allow it. */
export async function toggleFullScreen(host: Element): Promise<void> {
  await (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen());
}

/** In full screen, a presenter's clicker steps the figure, wherever the focus is. Otherwise its keys are the page's. */
export function listenToClicker(host: Host, step: (by: number) => void): void {
  const onKey = (event: KeyboardEvent) => {
    const by = CLICKER[event.key];
    if (!by || isShortcut(event) || !host.matches(':fullscreen')) return;
    consume(event);
    step(by);
  };
  whileConnected(host, (signal) => document.addEventListener('keydown', onKey, { signal, capture: true }));
}

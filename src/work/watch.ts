import { type Host, whileConnected } from '../ui/controllers/connection.js';
import { pageProgress } from './progress.js';

/** Redraws an element whenever the page's work, or its pupil, may have changed. */
export function watchProgress(host: Host): void {
  const redraw = () => host.requestUpdate();
  whileConnected(host, (signal) => {
    const { watchers } = pageProgress();
    watchers.add(redraw);
    signal.addEventListener('abort', () => watchers.delete(redraw));
  });
}

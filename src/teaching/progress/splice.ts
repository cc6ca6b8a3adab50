import type { Keeper } from './keeper.js';

const post = (message: object) => parent.postMessage(message, '*');

/** A host that never answers may still be listening for scores. */
export function tellSpliceHost(score: number, state: string | undefined): void {
  if (parent !== window) post({ subject: 'SPLICE.reportScoreAndState', score, ...(state && { state: JSON.parse(state) as unknown }) });
}

/** Asks the page round this frame for the saved state. Only a SPLICE host answers, and perhaps late. */
export function askSpliceHost(onAnswer: (keeper: Keeper) => void): void {
  const id = `snake-${Math.random().toString(36).slice(2)}`;
  addEventListener('message', function listen({ source, data }: MessageEvent<Record<string, unknown> | null>) {
    if (source !== parent || data?.subject !== 'SPLICE.getState.response' || data.message_id !== id) return;
    removeEventListener('message', listen);
    let state: unknown = JSON.stringify(data.state) === '{}' ? undefined : data.state;
    onAnswer({ read: () => state, write: (report) => (state = report.state ?? state) });
  });
  post({ subject: 'SPLICE.getState', message_id: id });

  const resize = () => post({ subject: 'lti.frameResize', height: Math.ceil(document.documentElement.getBoundingClientRect().height) });
  new ResizeObserver(resize).observe(document.documentElement);
}

import type { Keeper } from './keeper.js';

const post = (message: object) => parent.postMessage(message, '*');
const tell = (state: unknown, score = 0) => post({ subject: 'SPLICE.reportScoreAndState', score, state });

/**
 * Asks the page round this frame for the saved state. Only a SPLICE host answers, and perhaps late. One that never
 * does may still be listening for scores, so this returns a way to report them meanwhile.
 */
export function askSpliceHost(onAnswer: (keeper: Keeper) => void): (state: string, score?: number) => void {
  const id = `snake-${Math.random().toString(36).slice(2)}`;
  let hasToldUnasked = false;
  addEventListener('message', function listen({ source, data }: MessageEvent<Record<string, unknown> | null>) {
    if (source !== parent || data?.subject !== 'SPLICE.getState.response' || data.message_id !== id) return;
    removeEventListener('message', listen);
    let held = data.state;
    onAnswer({
      read: () => (JSON.stringify(held) === '{}' ? undefined : held),
      write({ score, state }) {
        if (state) held = JSON.parse(state);
        // Every report replaces the host's state. One that we cannot read is left alone, or else handed back.
        if (state || hasToldUnasked) tell(held, score);
      },
    });
  });
  post({ subject: 'SPLICE.getState', message_id: id });

  const page = document.documentElement;
  const resize = () => post({ subject: 'lti.frameResize', height: Math.ceil(page.getBoundingClientRect().height) });
  new ResizeObserver(resize).observe(page);

  return (state, score) => {
    hasToldUnasked = true;
    tell(JSON.parse(state), score);
  };
}

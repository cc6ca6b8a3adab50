import { html, nothing } from 'lit';
import type { BenchTools } from '../standalone-queue.js';
import { button } from '../../../ui/views/widgets.js';

const WORDS = ['enqueue', 'dequeue', 'undo'] as const;

/** The buttons that `show` names one by one, for a figure that is to have only those that its paragraph speaks of. */
export function singleButtons({ bench, change, say, shown }: BenchTools): unknown {
  const { suggestion, done } = bench;
  const buttons = {
    enqueue: button(`${say('enqueue')} ${suggestion}`, () => change((now) => now.act(now.suggestion))),
    dequeue: button(say('dequeue'), () => change((now) => now.act(null))),
    undo: button(say('undo'), () => change((now) => now.step(-1)), { isIdle: done === 0 }),
  };
  const wanted = WORDS.filter((word) => shown.includes(word)).map((word) => buttons[word]);
  return wanted.length > 0 ? html`<div class="row controls singles">${wanted}</div>` : nothing;
}

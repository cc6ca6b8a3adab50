import { html, nothing, type TemplateResult } from 'lit';
import { isEnter } from '../../controllers/events.js';
import type { Say } from '../../i18n/say.js';
import type { Show } from '../../input/look.js';
import { OVERFLOWS } from '../../structures/queue.js';
import { button, select } from '../../views/widgets.js';
import type { Workbench } from './workbench.js';

interface Hands {
  change(change: (bench: Workbench) => unknown): void;
  /** Enqueues what has been typed. */
  submit(): void;
}

function buttons({ suggestion, canUndo, canRedo }: Workbench, { change, submit }: Hands, say: Say): TemplateResult {
  const onKey = (event: KeyboardEvent) => {
    if (isEnter(event)) submit();
  };
  return html`<input class="entry" aria-label=${say('item')} placeholder=${suggestion} @keydown=${onKey} />
    ${button(say('enqueue'), submit)}
    ${button(say('dequeue'), () => change((bench) => bench.dequeue()))}
    ${button(say('undo'), () => change((bench) => bench.undo()), { isIdle: !canUndo })}
    ${button(say('redo'), () => change((bench) => bench.redo()), { isIdle: !canRedo })}`;
}

const rules = ({ overflow }: Workbench, { change }: Hands, say: Say) =>
  select({
    label: say('whenFull'),
    values: OVERFLOWS,
    chosen: overflow,
    nameOf: (rule) => say(rule),
    choose: (rule) => change((bench) => bench.chooseRule(rule)),
  });

/** The controls of a queue with no game. */
export const benchControls = (bench: Workbench, hands: Hands, show: Show, say: Say): unknown[] => [
  show.includes('buttons') ? buttons(bench, hands, say) : nothing,
  show.includes('overflow') ? rules(bench, hands, say) : nothing,
];

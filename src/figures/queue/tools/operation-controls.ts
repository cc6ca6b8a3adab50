import { html, nothing } from 'lit';
import { isEnter } from '../../../ui/controllers/events.js';
import type { Workbench } from '../standalone-queue.js';
import type { Say } from '../../../i18n/say.js';
import type { Show } from '../../../core/input/look.js';
import { button, select } from '../../../ui/views/widgets.js';

interface Hands {
  change(change: (bench: Workbench) => unknown): void;
  /** Enqueues what has been typed. */
  submit(): void;
}

function buttons({ suggestion, done, canRedo, isHalted }: Workbench, { change, submit }: Hands, say: Say): unknown {
  const onKey = (event: KeyboardEvent) => {
    if (isEnter(event)) submit();
  };
  return html`<input class="entry" aria-label=${say('item')} placeholder=${suggestion} @keydown=${onKey} />
    ${button(say('enqueue'), submit)}
    ${button(say('dequeue'), () => change((bench) => bench.act(null)))}
    ${button(say('undo'), () => change((bench) => bench.step(-1)), { isIdle: done === 0 })}
    ${button(say('redo'), () => change((bench) => bench.step(1)), { isIdle: !canRedo && !isHalted })}`;
}

const ruleList = ({ overflow, rules }: Workbench, { change }: Hands, say: Say) =>
  select({
    label: say('whenFull'),
    values: rules,
    chosen: overflow,
    nameOf: (rule) => say(rule),
    choose: (rule) => change((bench) => bench.chooseRule(rule)),
  });

/** The controls of a queue with no game. */
export const benchControls = (bench: Workbench, hands: Hands, show: Show, say: Say): unknown[] => [
  show.includes('buttons') ? buttons(bench, hands, say) : nothing,
  show.includes('overflow') && bench.rules.length > 1 ? ruleList(bench, hands, say) : nothing,
];

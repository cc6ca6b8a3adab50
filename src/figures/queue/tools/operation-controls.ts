// The controls that change a queue alone.
import { html, nothing } from 'lit';
import type { Show } from '../../../core/input/look.js';
import type { Translator } from '../../../i18n/translator.js';
import { isEnter } from '../../../ui/controllers/events.js';
import { button, select } from '../../../ui/views/widgets.js';
import type { StandaloneQueue } from '../standalone-queue.js';

/** Makes a change to the queue, and has it drawn again. */
type ChangeQueue = (change: (standalone: StandaloneQueue) => unknown) => void;

export interface ControlsState {
  standalone: StandaloneQueue;
  change: ChangeQueue;
  show: Show;
  say: Translator;
}

const SINGLE_BUTTONS = ['enqueue', 'dequeue', 'undo'] as const;

const dequeueButton = ({ change, say }: ControlsState) => button(say('dequeue'), () => change((now) => now.dequeue()));

const undoButton = ({ standalone, change, say }: ControlsState) =>
  button(say('undo'), () => change((now) => now.undo()), { isIdle: standalone.done === 0 });

function allButtons(state: ControlsState): unknown {
  const { standalone, change, say } = state;
  const { suggestion, canRedo, isHalted } = standalone;
  const submit = ({ currentTarget }: Event) => {
    const entry = (currentTarget as Element).parentElement?.querySelector('input');
    if (!entry) return;
    change((now) => now.enqueue(entry.value.trim() || undefined));
    entry.value = '';
  };
  const onKey = (event: KeyboardEvent) => {
    if (isEnter(event)) submit(event);
  };
  return html`<input class="entry" aria-label=${say('item')} placeholder=${suggestion} @keydown=${onKey} />
    ${button(say('enqueue'), submit)} ${dequeueButton(state)} ${undoButton(state)}
    ${button(say('redo'), () => change((now) => now.redo()), { isIdle: !canRedo && !isHalted })}
    ${button(say('clear'), () => change((now) => now.clear()))}`;
}

const ruleList = ({ standalone: { overflow, rules }, change, say }: ControlsState) =>
  select({
    label: say('whenFull'),
    values: rules,
    chosen: overflow,
    nameOf: (rule) => say(rule),
    choose: (rule) => change((now) => now.chooseRule(rule)),
  });

export const operationControls = (state: ControlsState): unknown[] => [
  state.show.includes('buttons') ? allButtons(state) : nothing,
  state.show.includes('overflow') && state.standalone.rules.length > 1 ? ruleList(state) : nothing,
];

/** The buttons that `show` names one by one, for a figure that is to have only those that its paragraph speaks of. */
export const singleButtonsIn = (show: Show): (typeof SINGLE_BUTTONS)[number][] =>
  show.includes('buttons') ? [] : SINGLE_BUTTONS.filter((word) => show.includes(word));

export function singleButtons(state: ControlsState): unknown {
  const { standalone, change, show, say } = state;
  const buttons = {
    enqueue: button(`${say('enqueue')} ${standalone.suggestion}`, () => change((now) => now.enqueue())),
    dequeue: dequeueButton(state),
    undo: undoButton(state),
  };
  const wanted = singleButtonsIn(show).map((word) => buttons[word]);
  return wanted.length > 0 ? html`<div class="row controls singles">${wanted}</div>` : nothing;
}

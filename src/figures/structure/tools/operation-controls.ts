// The controls that change a structure alone.
import { html, nothing } from 'lit';
import type { Show } from '../../../core/input/look.js';
import { actionOf } from '../../../core/input/ops.js';
import { tidy } from '../../../core/input/typed-text.js';
import { present } from '../../../core/structures/checked.js';
import type { OperationName } from '../../../core/structures/steps.js';
import { isAddition } from '../../../core/structures/structure.js';
import type { Translator } from '../../../i18n/translator.js';
import { isEnter } from '../../../ui/controllers/events.js';
import { button, select } from '../../../ui/views/widgets.js';
import type { Standalone } from '../standalone.js';

/** Makes a change to the structure, and has it drawn again. */
type ChangeStructure = (change: (standalone: Standalone) => unknown) => void;

export interface ControlsState {
  standalone: Standalone;
  change: ChangeStructure;
  show: Show;
  say: Translator;
}

const SINGLE_BUTTONS = ['enqueue', 'push', 'dequeue', 'pop'] as const;

const undoButton = ({ standalone, change, say }: ControlsState) =>
  button(say('undo'), () => change((now) => now.undo()), { isIdle: standalone.done === 0 });

const isAtPlace = (operation: OperationName) => operation === 'insert' || operation === 'remove';

/** What is no number at all is refused by the list, as any place that is not there. */
const placeIn = ({ value, placeholder }: HTMLInputElement) => Number(tidy(value.slice(0, 99)) || placeholder);

function allButtons(state: ControlsState): unknown {
  const { standalone, change, say } = state;
  const { suggestion, canRedo, isHalted, queue } = standalone;
  const act = (operation: OperationName) => (event: Event) => {
    const [item, place] = present((event.currentTarget as Element).closest('.controls')).querySelectorAll('input');
    const at = place && isAtPlace(operation) ? placeIn(place) : undefined;
    if (!isAddition(operation)) return change((now) => now.take(operation, at));
    change((now) => now.add(operation, present(item).value.trim() || undefined, at));
    present(item).value = '';
  };
  const onEnter = (operation: OperationName) => (event: KeyboardEvent) => {
    if (isEnter(event)) act(operation)(event);
  };
  const buttonFor = (operation: OperationName) => button(say(operation), act(operation));
  const atPlace = queue.operations.filter(isAtPlace);
  const placeControls = html`<span class="row">
    <label class="row">${say('place')}
      <input class="entry" inputmode="numeric" placeholder=${queue.size > 1 ? 1 : 0} @keydown=${onEnter('insert')} />
    </label>${atPlace.map(buttonFor)}
  </span>`;

  return html`<input class="entry" aria-label=${say('item')} placeholder=${suggestion}
      @keydown=${onEnter(actionOf('', queue).operation)} />
    ${queue.operations.filter((operation) => !isAtPlace(operation)).map(buttonFor)}
    ${atPlace.length > 0 ? placeControls : nothing} ${undoButton(state)}
    ${button(say('redo'), () => change((now) => now.redo()), { isIdle: !canRedo && !isHalted })}
    ${button(say('clear'), () => change((now) => now.clear()))}`;
}

const ruleList = ({ standalone: { overflow = 'refuse', rules }, change, say }: ControlsState) =>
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
export function singleButtonsIn(state: ControlsState): unknown[] {
  const { standalone, change, show, say } = state;
  if (show.includes('buttons')) return [];
  const wanted = SINGLE_BUTTONS.filter((word) => show.includes(word) && standalone.queue.operations.includes(word));
  const buttonFor = (operation: OperationName) =>
    isAddition(operation)
      ? button(`${say(operation)} ${standalone.suggestion}`, () => change((now) => now.add(operation)))
      : button(say(operation), () => change((now) => now.take(operation)));
  return [...wanted.map(buttonFor), ...(show.includes('undo') ? [undoButton(state)] : [])];
}

export function singleButtons(state: ControlsState): unknown {
  const buttons = singleButtonsIn(state);
  return buttons.length > 0 ? html`<div class="row controls singles">${buttons}</div>` : nothing;
}

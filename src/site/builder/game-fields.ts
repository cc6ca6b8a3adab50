import { html, nothing, type TemplateResult } from 'lit';
import { CONTROLS, DEFAULT_PANELS, DEFAULT_SHOW, PANELS, SHOWN } from '../../input/look.js';
import { defaultOf, OPTIONS, unmetNeed, type GameOptions, type OptionName } from '../../input/options.js';
import { conventionFields } from './convention-fields.js';
import { asLabelled, entry, list, lookLists, onOrOff, ticks, type Choices, type Form } from './fields.js';

const GAME_LABELS: Partial<Record<OptionName, string>> = {
  preset: 'Program',
  seed: 'Seed',
  cols: 'Columns',
  rows: 'Rows',
  structure: 'Structure',
  convention: 'Convention',
  capacity: 'Slots',
  overflow: 'When full',
  placement: 'Placing food',
  collision: 'Collision by',
  paint: 'Paint',
  bug: 'Planted bug',
  pilot: 'Autopilot',
};

const OF_A_QUEUE_ALONE = ['overflow', 'share', 'code'];
const GAME_SHOWS = SHOWN.filter((word) => !OF_A_QUEUE_ALONE.includes(word));

/** The chosen game options that have an effect. The others are kept, for when they have one again. */
export function effectiveOptions(choices: Choices): Choices {
  const options: Choices = {};
  for (const name of Object.keys(GAME_LABELS) as OptionName[]) {
    if (choices[name] && !unmetNeed(name, choices[name], options)) options[name] = choices[name];
  }
  return options;
}

export function gameFields({ choices, choose }: Form): unknown[] {
  const options = effectiveOptions(choices);
  const fits = (name: OptionName, value?: string) => !unmetNeed(name, value, options as GameOptions);
  return (Object.entries(GAME_LABELS) as [OptionName, string][]).map(([name, label]) => {
    const values = OPTIONS[name].choices?.filter((value) => fits(name, value));
    if (values) return values.length > 1 ? list(name, label, values, { choices: options, choose }) : nothing;
    if (!fits(name)) return nothing;
    if (name === 'convention') return conventionFields({ choices, choose });
    return entry(name, label, defaultOf(name) ?? 'usual', { choices, choose });
  });
}

export function viewFields(form: Form): TemplateResult {
  const hasCode = form.choices.panels?.includes('code');
  const usualControls = CONTROLS.filter((control) => control !== 'lines' || hasCode);
  return html`${ticks('panels', asLabelled(PANELS), DEFAULT_PANELS, form, 'screen')}
    ${lookLists(form)}
    ${entry('pointers', 'Pointer names', 'pk kk', form)}
    ${entry('tick-ms', 'Milliseconds a tick', 'usual', form)}
    <div class="ticks">
      ${onOrOff('menus', 'Title and menus', form)}
      ${onOrOff('autoplay', 'Play when in view', form)}
      ${onOrOff('fromStart', 'Open at the start', form)}
    </div>
    <details class="whole">
      <summary>What the pictures show, and which controls there are</summary>
      <fieldset><legend>Pictures</legend>${ticks('show', asLabelled(GAME_SHOWS), DEFAULT_SHOW, form)}</fieldset>
      <fieldset><legend>Controls</legend>${ticks('controls', asLabelled(CONTROLS), usualControls, form)}</fieldset>
    </details>`;
}

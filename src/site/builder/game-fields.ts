import { html, nothing, type TemplateResult } from 'lit';
import { CONTROLS, DEFAULT_PANELS, DEFAULT_SHOW, PANELS, SHOWN } from '../../core/input/look.js';
import { defaultOf, type GameOptions, type OptionName, OPTIONS, unmetNeed } from '../../core/input/options.js';
import { builderText as t } from '../messages.js';
import { conventionFields } from './convention-fields.js';
import { type Choices, entry, type Form, labelled, list, lookLists, onOrOff, ticks } from './fields.js';
import { USUAL_POINTERS } from './first-choices.js';

const GAME_OPTIONS = [
  'preset',
  'seed',
  'cols',
  'rows',
  'structure',
  'convention',
  'capacity',
  'overflow',
  'placement',
  'collision',
  'paint',
  'bug',
  'pilot',
] as const satisfies OptionName[];

const OF_A_QUEUE_ALONE = ['overflow', 'share', 'code', 'enqueue', 'dequeue', 'push', 'pop', 'undo', 'arrows'];
const GAME_SHOWS = SHOWN.filter((word) => !OF_A_QUEUE_ALONE.includes(word));

/** The chosen game options that have an effect. The others are kept, for when they have one again. */
export function effectiveOptions(choices: Choices): Choices {
  const options: Choices = {};
  for (const name of GAME_OPTIONS) {
    if (choices[name] && !unmetNeed(name, choices[name], options)) options[name] = choices[name];
  }
  return options;
}

export function gameFields({ choices, choose }: Form): unknown[] {
  const options = effectiveOptions(choices);
  const fits = (name: OptionName, value?: string) => !unmetNeed(name, value, options as GameOptions);
  return GAME_OPTIONS.map((name) => {
    if (name === 'convention') return fits(name) ? conventionFields({ choices, choose }) : nothing;
    const values = OPTIONS[name].choices?.filter((value) => fits(name, value));
    if (values) return values.length > 1 ? list(name, t(name), values, { choices: options, choose }) : nothing;
    return fits(name) ? entry(name, t(name), defaultOf(name) ?? t('usual'), { choices, choose }) : nothing;
  });
}

export function viewFields(form: Form): TemplateResult {
  const hasCode = form.choices.panels?.includes('code');
  const usualControls = CONTROLS.filter((control) => control !== 'lines' || hasCode);
  return html`${ticks('panels', labelled('panels', PANELS), DEFAULT_PANELS, form, 'screen')}
    ${lookLists(form)}
    ${entry('pointers', t('pointers'), USUAL_POINTERS, form)}
    ${entry('tick-ms', t('tickMs'), t('usual'), form)}
    <div class="ticks">
      ${onOrOff('menus', t('menus'), form)}
      ${onOrOff('autoplay', t('autoplay'), form)}
      ${onOrOff('fromStart', t('fromStart'), form)}
    </div>
    <details class="whole">
      <summary>${t('details')}</summary>
      <fieldset><legend>${t('pictures')}</legend>${ticks('show', labelled('show', GAME_SHOWS), DEFAULT_SHOW, form)}</fieldset>
      <fieldset><legend>${t('controls')}</legend>${ticks('controls', labelled('controls', CONTROLS), usualControls, form)}</fieldset>
    </details>`;
}

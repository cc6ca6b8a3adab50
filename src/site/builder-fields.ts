import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LANGUAGES } from '../i18n/languages.js';
import { CODE_LANGUAGES, DEFAULT_PANELS, PANELS, THEMES } from '../input/look.js';
import { defaultOf, OPTIONS, unmetNeed, type GameOptions, type OptionName } from '../input/options.js';

/** What the teacher has chosen, by attribute name. An empty value leaves the attribute out. */
export type Choices = Record<string, string>;
export type Choose = (name: string, value: string) => void;
export type FieldEvent = { target: HTMLInputElement };

const USUAL_PANELS = DEFAULT_PANELS.join(' ');

const GAME_LABELS: Partial<Record<OptionName, string>> = {
  preset: 'Program',
  seed: 'Seed',
  cols: 'Columns',
  rows: 'Rows',
  structure: 'Structure',
  capacity: 'Slots',
  overflow: 'When full',
  placement: 'Placing food',
  collision: 'Collision by',
  paint: 'Paint',
  bug: 'Planted bug',
  pilot: 'Autopilot',
};

const VIEW_LISTS: [name: string, label: string, values: readonly string[]][] = [
  ['lang', 'Language', LANGUAGES],
  ['code-language', 'Code in', CODE_LANGUAGES],
  ['theme', 'Theme', THEMES],
];

/** The chosen game options that have an effect. The others are kept, for when they have one again. */
export function effectiveOptions(choices: Choices): Choices {
  const options: Choices = {};
  for (const name of Object.keys(GAME_LABELS) as OptionName[]) {
    if (choices[name] && !unmetNeed(name, choices[name], options)) options[name] = choices[name];
  }
  return options;
}

/** The first value is the default, which leaves the attribute out. */
function list(name: string, label: string, values: readonly string[], chosen: string | undefined, choose: Choose) {
  const [usual] = values;
  const onChange = ({ target: { value } }: FieldEvent) => choose(name, value === usual ? '' : value);
  const option = (value: string) => html`<option .selected=${value === (chosen || usual)}>${value}</option>`;
  return html`<label>${label} <select name=${name} @change=${onChange}>${values.map(option)}</select></label>`;
}

function entry(name: string, label: string, hint: unknown, choices: Choices, choose: Choose): TemplateResult {
  return html`<label>${label} <input name=${name} .value=${choices[name] ?? ''} placeholder=${hint ?? nothing}
    @change=${({ target }: FieldEvent) => choose(name, target.value.trim())} /></label>`;
}

function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  const onChange = ({ target }: FieldEvent) => set(target.checked);
  return html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} @change=${onChange} /> ${label}</label>`;
}

export function gameFields(choices: Choices, choose: Choose): unknown[] {
  const options = effectiveOptions(choices);
  const fits = (name: OptionName, value?: string) => !unmetNeed(name, value, options as GameOptions);
  return (Object.entries(GAME_LABELS) as [OptionName, string][]).map(([name, label]) => {
    if (!fits(name)) return nothing;
    const values = OPTIONS[name].choices?.filter((value) => fits(name, value));
    return values
      ? list(name, label, values, options[name], choose)
      : entry(name, label, defaultOf(name) ?? 'usual', choices, choose);
  });
}

export function viewFields(choices: Choices, choose: Choose): TemplateResult {
  const shown = (choices.panels || USUAL_PANELS).split(' ');
  const setPanel = (panel: string) => (isOn: boolean) => {
    // With every box cleared there would be nothing to show, so the screen stays.
    const panels = PANELS.filter((each) => (each === panel ? isOn : shown.includes(each))).join(' ') || 'screen';
    choose('panels', panels === USUAL_PANELS ? '' : panels);
  };
  const onOrOff = (name: string, label: string) =>
    checkbox(label, Boolean(choices[name]), (isOn) => choose(name, isOn ? 'true' : ''));
  const panels = PANELS.map((panel) => checkbox(panel, shown.includes(panel), setPanel(panel)));
  return html`<div class="ticks">${panels}</div>
    ${VIEW_LISTS.map(([name, label, values]) => list(name, label, values, choices[name], choose))}
    ${entry('pointers', 'Pointer names', 'pk kk', choices, choose)}
    ${entry('tick-ms', 'Milliseconds a tick', 'usual', choices, choose)}
    <div class="ticks">
      ${onOrOff('menus', 'Title and menus')}
      ${onOrOff('autoplay', 'Play when in view')}
      ${onOrOff('fromStart', 'Open at the start')}
    </div>`;
}

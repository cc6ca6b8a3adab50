import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { defaultOf, OPTIONS, unmetNeed, type GameOptions, type OptionName } from '../input/options.js';

/** What the teacher has chosen, by attribute name. An empty value leaves the attribute out. */
export type Choices = Record<string, string>;
export type Choose = (name: string, value: string) => void;

const PANELS = ['screen', 'controls', 'narration', 'queue', 'deck', 'grid', 'code', 'cost'];
const USUAL_PANELS = PANELS.slice(0, 6).join(' ');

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

const VIEW_LISTS: [name: string, label: string, values: string[]][] = [
  ['lang', 'Language', ['en', 'pl', 'ru', 'zh-Hans', 'zh-Hant']],
  ['code-language', 'Code in', ['pseudocode', 'python', 'cpp', 'javascript']],
  ['theme', 'Theme', ['auto', 'light', 'dark']],
];

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

/** The chosen game options that have an effect. The others are kept, for when they have one again. */
export function effectiveOptions(choices: Choices): Choices {
  const options: Choices = {};
  for (const name of Object.keys(GAME_LABELS) as OptionName[]) {
    if (choices[name] && !unmetNeed(name, choices[name], options)) options[name] = choices[name];
  }
  return options;
}

function list(
  name: string,
  label: string,
  values: readonly string[],
  chosen: string | undefined,
  choose: Choose,
): TemplateResult {
  return html`<label>${label} <select name=${name} @change=${(event: Event) => choose(name, valueOf(event) === values[0] ? '' : valueOf(event))}>
    ${values.map((value) => html`<option .selected=${value === (chosen || values[0])}>${value}</option>`)}
  </select></label>`;
}

function entry(name: string, label: string, hint: unknown, choices: Choices, choose: Choose): TemplateResult {
  return html`<label>${label} <input name=${name} .value=${choices[name] ?? ''} placeholder=${hint ?? nothing}
    @change=${(event: Event) => choose(name, valueOf(event).trim())} /></label>`;
}

const tick = (label: string, isOn: boolean, set: (isOn: boolean) => void) => html`<label class="tick">
  <input type="checkbox" .checked=${live(isOn)} @change=${({ target }: Event) => set((target as HTMLInputElement).checked)} /> ${label}
</label>`;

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
  return html`<div class="ticks">${PANELS.map((panel) => tick(panel, shown.includes(panel), setPanel(panel)))}</div>
    ${VIEW_LISTS.map(([name, label, values]) => list(name, label, values, choices[name], choose))}
    ${entry('pointers', 'Pointer names', 'pk kk', choices, choose)} ${entry('tick-ms', 'Milliseconds a tick', 'usual', choices, choose)}
    <div class="ticks">
      ${tick('Title and menus', !!choices.menus, (isOn) => choose('menus', isOn ? 'true' : ''))}
      ${tick('Play when in view', !!choices.autoplay, (isOn) => choose('autoplay', isOn ? 'true' : ''))}
      ${tick('Open at the start', !!choices.fromStart, (isOn) => choose('fromStart', isOn ? 'true' : ''))}
    </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CODE_LANGUAGES, THEMES } from '../../core/input/look.js';
import { loadedLanguages } from '../../i18n/registry.js';
import { builderText as t, labelOf } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';

/** What the teacher has chosen, by attribute name. An empty value leaves the attribute out. */
export type Choices = Record<string, string>;
export type FieldEvent = { target: HTMLInputElement };

/** The choices, and the way to change one. */
export interface Form {
  choices: Choices;
  choose(name: string, value: string): void;
}

/** Values with their labels. */
export type Labelled = Record<string, string>;

export const labelled = (list: string, values: readonly string[]): Labelled =>
  Object.fromEntries(values.map((each) => [each, labelOf(list, each)]));

/** Leaves out each choice that an element's `error` names. The element does without it too. */
export function withoutRefused(choices: Choices, error: string | null): Choices {
  const isRefused = (name: string) => error?.split('\n').some((line) => line.startsWith(`${name}="`));
  return Object.fromEntries(Object.entries(choices).filter(([name]) => !isRefused(name)));
}

// No field here lets the browser fill it in on the way Back: the builder would not hear of that.

export function dropDown(
  label: string,
  options: Labelled,
  chosen: string,
  pick: (value: string) => void,
): TemplateResult {
  const option = ([value, text]: [string, string]) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  const onChange = ({ target }: FieldEvent) => pick(target.value);
  return html`<label>${label} <select autocomplete="off" @change=${onChange}>${Object.entries(options).map(option)}</select></label>`;
}

/** The first value is the default, which leaves the attribute out. */
export function list(
  name: string,
  label: string,
  values: readonly string[],
  { choices, choose }: Form,
): TemplateResult {
  const [usual = ''] = values;
  return dropDown(label, labelled(name, values), choices[name] || usual, (value) =>
    choose(name, value === usual ? '' : value),
  );
}

export function entry(
  name: string,
  label: string,
  hint: unknown,
  { choices, choose }: Form,
  look = '',
): TemplateResult {
  return html`<label class=${look}>${label} <input name=${name} autocomplete="off" .value=${choices[name] ?? ''} placeholder=${hint ?? nothing}
    @change=${({ target }: FieldEvent) => choose(name, target.value.trim())} /></label>`;
}

function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  const onChange = ({ target }: FieldEvent) => set(target.checked);
  return html`<label class="tick"><input type="checkbox" autocomplete="off" .checked=${live(isOn)} @change=${onChange} /> ${label}</label>`;
}

export const onOrOff = (name: string, label: string, { choices, choose }: Form): TemplateResult =>
  checkbox(label, Boolean(choices[name]), (isOn) => choose(name, isOn ? 'true' : ''));

/** An attribute that lists words. With every box cleared it is `least`; a space is a list of nothing. */
export function ticks(
  name: string,
  words: Labelled,
  usual: readonly string[],
  form: Form,
  least = ' ',
): TemplateResult {
  const all = Object.keys(words);
  const listed = form.choices[name]?.length ? form.choices[name].split(' ') : usual;
  const textOf = (some: readonly string[]) => all.filter((word) => some.includes(word)).join(' ');
  const set = (word: string) => (isOn: boolean) => {
    const text = textOf(isOn ? [...listed, word] : listed.filter((each) => each !== word)) || least;
    form.choose(name, text === textOf(usual) ? '' : text);
  };
  const boxes = Object.entries(words).map(([word, label]) => checkbox(label, listed.includes(word), set(word)));
  return html`<div class="ticks whole">${boxes}</div>`;
}

function languageNames(): Record<string, string> {
  const names = new Intl.DisplayNames(PAGE_LANGUAGE, { type: 'language' });
  return Object.fromEntries(loadedLanguages().map((language) => [language, names.of(language) ?? language]));
}

export const lookLists = (form: Form): TemplateResult[] => [
  // Left out, it would be that of the page that the code is pasted into.
  dropDown(t('language'), { '': t('asThePage'), ...languageNames() }, form.choices.lang ?? '', (value) =>
    form.choose('lang', value),
  ),
  list('code-language', t('codeLanguage'), CODE_LANGUAGES, form),
  list('theme', t('theme'), THEMES, form),
];

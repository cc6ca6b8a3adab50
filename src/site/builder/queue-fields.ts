import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_SHOW } from '../../input/look.js';
import { conventionOf, USUAL } from '../../structures/convention.js';
import type { Overflow } from '../../structures/queue.js';
import { conventionFields } from './convention-fields.js';
import { entry, list, lookLists, onOrOff, ticks, type Form } from './fields.js';

const SHOWS = {
  array: 'the array',
  ring: 'the ring',
  bend: 'an array that bends',
  pointers: 'pointers',
  values: 'items',
  stale: 'stale items',
  formulas: 'formulas',
  narration: 'narration',
  buttons: 'buttons',
  overflow: 'when full',
  save: 'save picture',
  share: 'share',
  code: 'code',
};

const ASKS = {
  trace: 'a trace table',
  pk: 'the front',
  kk: 'the rear',
  slot: 'the slot written',
  size: 'the size',
  full: 'full or empty',
};
export const USUAL_ASK = 'trace';

/** What a full queue of this convention can do. */
export function rulesFor(convention = USUAL): Overflow[] {
  if (conventionOf(convention).tells === 'linear') return ['refuse'];
  return convention === USUAL ? ['refuse', 'grow', 'overwrite'] : ['refuse', 'grow'];
}

export const textbookFields = (form: Form): TemplateResult => html`<fieldset>
  <legend>Your textbook</legend>${conventionFields(form)}${entry('pointers', 'Pointer names', 'pk kk', form)}
</fieldset>`;

export function stateFields(form: Form): TemplateResult {
  const rules = rulesFor(form.choices.convention || undefined);
  return html`<fieldset><legend>The queue</legend>
    ${entry('capacity', 'Slots', 8, form)}
    ${rules.length > 1 ? list('overflow', 'When full', rules, form) : nothing}
    ${entry('start', 'Front and rear', 'as in 6 2', form)}
    ${entry('items', 'Items, front first', 'as in Ann Bob Cy', form, 'long')}
    ${entry('ops', 'Operations done already', '+X enqueues X, - dequeues', form, 'long')}
  </fieldset>`;
}

export const pictureFields = (form: Form): TemplateResult =>
  html`<fieldset><legend>Look</legend>${ticks('show', SHOWS, DEFAULT_SHOW, form)}${lookLists(form)}</fieldset>`;

export function questionFields(form: Form): TemplateResult {
  const [language, , theme] = lookLists(form);
  return html`<fieldset><legend>The question</legend>
    ${ticks('ask', ASKS, [USUAL_ASK], form, USUAL_ASK)}
    ${form.choices.drawn ? nothing : entry('then', 'Operations to ask about', 'as in +X - -', form, 'long')}
    ${entry('text', 'Your own wording', 'stands above the question', form, 'long')}
    ${entry('questions', 'Questions', 'usual', form)}
    ${entry('seed', 'Version', 'any', form)}
    ${language}${theme}
    <div class="ticks">${onOrOff('drawn', 'Make up the queue too', form)}</div>
  </fieldset>`;
}

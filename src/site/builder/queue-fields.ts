import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_SHOW, SHOWN } from '../../core/input/look.js';
import { conventionOf, USUAL } from '../../core/structures/convention.js';
import type { Overflow } from '../../core/structures/queue.js';
import { builderText as t } from '../messages.js';
import { conventionFields } from './convention-fields.js';
import { entry, type Form, labelled, list, lookLists, onOrOff, ticks } from './fields.js';
import { USUAL_POINTERS } from './first-choices.js';

const OF_A_GAME = ['numbers', 'search'];
const SHOWS = SHOWN.filter((word) => !OF_A_GAME.includes(word));

const ASKS = ['trace', 'pk', 'kk', 'slot', 'size', 'full'];
export const USUAL_ASK = 'trace';
export const USUAL_VERSION = '1';

/** What a full queue of this convention can do. */
export function rulesFor(convention = USUAL): Overflow[] {
  if (conventionOf(convention).fullTest === 'linear') return ['refuse'];
  return convention === USUAL ? ['refuse', 'grow', 'overwrite'] : ['refuse', 'grow'];
}

export const textbookFields = (form: Form): TemplateResult => html`<fieldset>
  <legend>${t('textbook')}</legend>${conventionFields(form)}${entry('pointers', t('pointers'), USUAL_POINTERS, form)}
</fieldset>`;

export function stateFields(form: Form): TemplateResult {
  const rules = rulesFor(form.choices.convention || undefined);
  return html`<fieldset><legend>${t('queue')}</legend>
    ${entry('capacity', t('capacity'), 8, form)}
    ${rules.length > 1 ? list('overflow', t('overflow'), rules, form) : nothing}
    ${entry('start', t('start'), t('startHint'), form)}
    ${entry('items', t('items'), t('itemsHint'), form, 'long')}
    ${entry('ops', t('ops'), t('opsHint'), form, 'long')}
  </fieldset>`;
}

export const pictureFields = (form: Form): TemplateResult =>
  html`<fieldset><legend>${t('look')}</legend>${ticks('show', labelled('queueShows', SHOWS), DEFAULT_SHOW, form)}${lookLists(form)}</fieldset>`;

export function questionFields(form: Form): TemplateResult {
  const [language, , theme] = lookLists(form);
  return html`<fieldset><legend>${t('question')}</legend>
    ${ticks('ask', labelled('ask', ASKS), [USUAL_ASK], form, USUAL_ASK)}
    ${form.choices.drawn ? nothing : entry('then', t('askedOps'), t('askedOpsHint'), form, 'long')}
    ${entry('title', t('title'), t('titleHint'), form, 'long')}
    ${entry('text', t('wording'), t('wordingHint'), form, 'long')}
    ${entry('questions', t('questions'), t('usual'), form)}
    ${entry('seed', t('version'), USUAL_VERSION, form)}
    ${language}${theme}
    <div class="ticks">${onOrOff('drawn', t('drawn'), form)}${onOrOff('unseeded', t('unseeded'), form)}</div>
  </fieldset>`;
}

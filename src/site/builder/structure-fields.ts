import { html, nothing, type TemplateResult } from 'lit';
import { STRUCTURE_NAMES } from '../../core/input/formats.js';
import { LINKS, STORAGES } from '../../core/input/list-setup.js';
import { DEFAULT_SHOW, SHOWN } from '../../core/input/look.js';
import { ENDS } from '../../core/input/queue-setup.js';
import { TOP_MARKS } from '../../core/input/stack-setup.js';
import { DEFAULT_SLOTS } from '../../core/input/structure-setup.js';
import { conventionOf, FROM_ONE, hasRear } from '../../core/structures/convention.js';
import { type Overflow, rulesFor } from '../../core/structures/queue.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { asksFor } from '../../quiz/questions/quiz-config.js';
import { builderText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import { formatIn } from './activity.js';
import { conventionFields } from './convention-fields.js';
import { type Choices, dropDown, entry, type Form, labelled, list, lookLists, onOrOff, ticks } from './fields.js';
import { USUAL_POINTERS } from './first-choices.js';

const OF_ALL = ['pointers', 'values', 'stale', 'formulas', 'narration', 'buttons', 'undo', 'save', 'share', 'code'];
const OWN_SHOWS = {
  queue: ['array', 'ring', 'bend', 'overflow', 'enqueue', 'dequeue'],
  stack: ['array', 'push', 'pop'],
  list: ['array', 'bend', 'arrows', 'enqueue', 'dequeue'],
};

export const USUAL_ASK = 'trace';
export const USUAL_VERSION = '1';

/** What a full queue of these choices can do, with the usual rule first. */
export function rulesIn({ convention }: Choices): Overflow[] {
  return [...new Set<Overflow>(['refuse', ...rulesFor(conventionOf(convention || undefined))])];
}

export const takesBothEnds = ({ convention }: Choices): boolean =>
  conventionOf(convention || undefined).fullTest !== 'linear';

/** The kinds of question that the chosen structure has. */
export function asksIn(choices: Choices): string[] {
  const { attributes, read } = formatIn(choices);
  const kindOnly = attributes.filter((name) => ['ends', 'storage', 'convention'].includes(name));
  const { queue } = read(Object.fromEntries(kindOnly.map((name) => [name, choices[name]])), () => {});
  return [...new Set([USUAL_ASK, ...asksFor(queue)])];
}

function numbering({ choices, choose }: Form, marks = ''): TemplateResult {
  const chosen = choices.convention?.includes(FROM_ONE) ? FROM_ONE : '';
  return dropDown(t('base'), { '': '0', [FROM_ONE]: '1' }, chosen, (word) =>
    choose('convention', `${marks} ${word}`.trim()),
  );
}

function stackTextbook(form: Form): unknown[] {
  const { choices, choose } = form;
  const { convention = '' } = choices;
  const marks = convention.includes('next') ? 'next' : 'last';
  const setMarks = (word: string) =>
    choose('convention', `${word} ${convention.includes(FROM_ONE) ? FROM_ONE : ''}`.trim());
  return [
    dropDown(t('topMarks'), labelled('top', TOP_MARKS), marks, setMarks),
    numbering(form, marks),
    entry('pointers', t('pointers'), gameMessages(PAGE_LANGUAGE)('top'), form),
  ];
}

function listTextbook(form: Form): unknown[] {
  const say = gameMessages(PAGE_LANGUAGE);
  const isTable = form.choices.storage === 'array';
  return [
    list('storage', t('storage'), STORAGES, form),
    list('links', t('links'), LINKS, form),
    isTable ? numbering(form) : nothing,
    entry('pointers', t('pointers'), `${say('front')} ${say(isTable ? 'freePointer' : 'rear')}`, form),
    html`<div class="ticks">${onOrOff('sentinel', t('sentinel'), form)}</div>`,
  ];
}

const queueTextbook = (form: Form) => [
  conventionFields(form),
  takesBothEnds(form.choices) ? list('ends', t('ends'), ENDS, form) : nothing,
  entry('pointers', t('pointers'), USUAL_POINTERS, form),
];

const TEXTBOOK_FIELDS = { queue: queueTextbook, stack: stackTextbook, list: listTextbook };

export const textbookFields = (form: Form): TemplateResult => html`<fieldset>
  <legend>${t('textbook')}</legend>
  ${list('structure', t('structure'), STRUCTURE_NAMES, form)}${TEXTBOOK_FIELDS[formatIn(form.choices).name](form)}
</fieldset>`;

function opsHintIn(choices: Choices): string {
  const { name } = formatIn(choices);
  return t(name === 'queue' && choices.ends === 'both' ? 'dequeOpsHint' : `${name}OpsHint`);
}

export function stateFields(form: Form): TemplateResult {
  const { choices } = form;
  const { name } = formatIn(choices);
  const isTable = name === 'list' && choices.storage === 'array';
  const rules = name === 'queue' ? rulesIn(choices) : [];
  const hasCount = !hasRear(conventionOf(choices.convention || undefined));
  return html`<fieldset><legend>${t(name)}</legend>
    ${name !== 'list' || isTable ? entry('capacity', t('capacity'), DEFAULT_SLOTS, form) : nothing}
    ${rules.length > 1 ? list('overflow', t('overflow'), rules, form) : nothing}
    ${name === 'queue' ? entry('start', t(hasCount ? 'startAndCount' : 'start'), t('startHint'), form) : nothing}
    ${entry('items', t(name === 'stack' ? 'stackItems' : 'items'), t('itemsHint'), form, 'long')}
    ${isTable ? entry('slots', t('slots'), t('slotsHint'), form, 'long') : nothing}
    ${entry('ops', t('ops'), opsHintIn(choices), form, 'long')}
  </fieldset>`;
}

export function pictureFields(form: Form): TemplateResult {
  const { name } = formatIn(form.choices);
  const words = SHOWN.filter((word) => [...OWN_SHOWS[name], ...OF_ALL].includes(word));
  const ofList = name === 'list' ? labelled('listShows', ['array', 'bend']) : {};
  const usual = name === 'list' ? [...DEFAULT_SHOW, 'bend', 'arrows'] : DEFAULT_SHOW;
  return html`<fieldset><legend>${t('look')}</legend>${ticks('show', { ...labelled('queueShows', words), ...ofList }, usual, form)}${lookLists(form)}</fieldset>`;
}

export function questionFields(form: Form): TemplateResult {
  const [language, , theme] = lookLists(form);
  return html`<fieldset><legend>${t('question')}</legend>
    ${ticks('ask', labelled('ask', asksIn(form.choices)), [USUAL_ASK], form, USUAL_ASK)}
    ${form.choices.drawn ? nothing : entry('then', t('askedOps'), form.choices.structure || form.choices.ends ? opsHintIn(form.choices) : t('askedOpsHint'), form, 'long')}
    ${entry('title', t('title'), t('titleHint'), form, 'long')}
    ${entry('text', t('wording'), t('wordingHint'), form, 'long')}
    ${entry('questions', t('questions'), t('usual'), form)}
    ${entry('seed', t('version'), USUAL_VERSION, form)}
    ${language}${theme}
    <div class="ticks">${onOrOff('drawn', t('drawn'), form)}${onOrOff('unseeded', t('unseeded'), form)}</div>
  </fieldset>`;
}

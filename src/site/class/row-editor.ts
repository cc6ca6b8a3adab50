import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { at } from '../../core/structures/checked.js';
import type { HandIn } from '../../work/hand-in/code.js';
import { nameKey } from '../../work/pupils/pupils.js';
import { COMMA } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { type ClassMember, nameOn, namesOn } from './register.js';
import { partsOf } from './rows.js';
import type { Submission } from './submissions.js';

export interface RowActions {
  join(other: ClassMember): void;
  split(part: Submission[]): void;
}

/** A page of questions that stand by themselves goes by their titles. */
function titlesIn({ name, title = name, outline }: HandIn['lessons'][number]): string[] {
  return outline.length > 0 ? outline.map((item) => item.title ?? title) : [title];
}

function submissionView(submission: Submission): TemplateResult {
  const titles = [...new Set(submission.handIn.lessons.flatMap(titlesIn))];
  return html`<p><bdi translate="no">${nameOn(submission)}</bdi> · ${titles.join(COMMA)}<small>${submission.source}</small></p>`;
}

/** The other rows, with her namesakes first. */
function othersFor(pupil: ClassMember, pupils: ClassMember[]): ClassMember[] {
  const names = new Set(namesOn(pupil.submissions).map(nameKey));
  const isNamesake = ({ submissions }: ClassMember) => submissions.some((each) => names.has(nameKey(nameOn(each))));
  const others = pupils.filter((other) => other !== pupil);
  return [...new Set([...others.filter(isNamesake), ...others])];
}

function joinForm(others: ClassMember[], join: RowActions['join']): TemplateResult {
  const submit = (event: SubmitEvent & { target: HTMLFormElement }) => {
    event.preventDefault();
    join(at(others, Number(new FormData(event.target).get('other'))));
  };
  return html`<form @submit=${submit}>
    <label>${t('samePupilAs')} <select name="other" required autocomplete="off">
      <option value="">${t('chooseRow')}</option>
      ${others.map(({ name }, place) => html`<option value=${place} translate="no">${name}</option>`)}
    </select></label>
    <button>${t('joinRows')}</button>
  </form>`;
}

/** The hand-ins behind a row, with the ways to split it and to join it to another. */
export function rowEditor(pupil: ClassMember, pupils: ClassMember[], { join, split }: RowActions): TemplateResult {
  const parts = partsOf(pupil.submissions);
  const others = othersFor(pupil, pupils);
  const partView = (part: Submission[]) => html`<li>
    <div>${part.map(submissionView)}</div>
    ${parts.length > 1 ? html`<button @click=${() => split(part)}>${t('splitOff')}</button>` : nothing}
  </li>`;
  return html`<details class="row-editor">
    <summary>${t('editRow')}</summary>
    <ul>${parts.map(partView)}</ul>
    ${others.length > 0 ? keyed(pupil, joinForm(others, join)) : nothing}
  </details>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { sentences } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { commonestIn, type LessonResults, notesOn } from './markbook.js';
import { lessonCode } from './pupil-view.js';
import type { ClassMember } from './register.js';
import { courseTable, lessonTable, misconceptionsTable, nameView } from './tables.js';

export interface ClassReport {
  pupils: ClassMember[];
  lessons: LessonResults[];
  showsCode: boolean;
  isOnPaper: boolean;
}

export interface ReportActions {
  openPupil(pupil: ClassMember): void;
  editRow(pupil: ClassMember): void;
}

function notesView({ pupils, lessons }: ClassReport, { editRow }: ReportActions): unknown {
  const noted = pupils
    .map((pupil) => ({ pupil, notes: notesOn(pupil, lessons) }))
    .filter(({ notes }) => notes.length > 0);
  if (noted.length === 0) return nothing;
  const editButton = (pupil: ClassMember) =>
    pupil.needsReview
      ? html`<button class="on-screen" @click=${() => editRow(pupil)}>${t('editRow')}</button>`
      : nothing;
  return html`<h2>${t('doubts')}</h2>
    <ul class="notes">
      ${noted.map(({ pupil, notes }) => html`<li><b>${t.phrase('notesOn', { name: nameView(pupil) })}</b> ${sentences(notes)} ${editButton(pupil)}</li>`)}
    </ul>`;
}

/** All that gets printed. */
export function reportView(report: ClassReport, actions: ReportActions): unknown {
  const { pupils, lessons, showsCode, isOnPaper } = report;
  if (pupils.length === 0) return nothing;
  const nameCell = (pupil: ClassMember): TemplateResult => html`<th scope="row">
    <button class="pupil" translate="no" @click=${() => actions.openPupil(pupil)}><bdi>${pupil.name}</bdi></button>
  </th>`;
  const options = { nameCell, isOnPaper };
  const section = (lesson: LessonResults) =>
    html`<section><h2>${lesson.title}</h2>${lessonTable(lesson, options)}${lessonCode(lesson, showsCode)}</section>`;

  return html`<h2>${t('commonest')}</h2>
    ${misconceptionsTable(commonestIn(lessons), pupils.length)}
    ${notesView(report, actions)}
    <h2>${t('marks')}</h2>
    <p class="hint">
      <span class="on-screen">${t('chooseName')}</span>
      ${t('legend')}
    </p>
    ${lessons.length > 1 ? courseTable(pupils, lessons, options) : nothing}
    ${lessons.map(section)}`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { revisionVoices } from '../../i18n/voices.js';
import { rightIn } from '../../teaching/progress/entries.js';
import { sum } from '../../teaching/progress/work.js';
import { sceneFor, type Slip } from '../../teaching/questions/misconceptions.js';
import { classes } from '../../views/widgets.js';
import { COMMA, percent, SEMICOLON } from '../i18n/formats.js';
import { PAGE_LANGUAGE } from '../i18n/page-language.js';
import { classWords as t, labelOf } from '../i18n/words.js';
import { labsIn, quizzesIn, slipsOf, type Cell, type Lesson, type Line, type Result, type Tally } from './markbook.js';
import type { Pupil } from './register.js';

const revision = revisionVoices[PAGE_LANGUAGE];

/** A pupil's name, as the heading of her row. */
export type NameCell = (pupil: Pupil) => TemplateResult;

const scrolling = (label: string, table: TemplateResult) =>
  html`<div class="scrolls" role="region" aria-label=${label} tabindex="0">${table}</div>`;

const someOf = (some: number, all: number) => t('someOf', { some, all });

export const nameView = ({ name }: Pupil): TemplateResult => html`<bdi translate="no">${name}</bdi>`;

export const slipText = ({ topic, misconception }: Slip): string => revision(misconception ?? topic);

export function misconceptionsTable(tallies: Tally[], classSize: number): TemplateResult {
  if (tallies.length === 0) return html`<p>${t('noMisconception')}</p>`;
  const row = (tally: Tally) => {
    const { topic, pupils, times } = tally;
    const href = sceneFor(topic);
    return html`<tr>
      <th scope="row">${slipText(tally)}</th>
      <td><details>
        <summary><span class="bar" style=${styleMap({ '--share': `${(100 * pupils.length) / classSize}%` })}></span> ${someOf(pupils.length, classSize)}</summary>
        ${pupils.map((pupil, place) => [place > 0 ? COMMA : '', nameView(pupil)])}
      </details></td>
      <td class="number">${times}</td>
      <td>${href ? html`<a href=${href} target="_blank">${revision(topic)}</a>` : revision(topic)}</td>
    </tr>`;
  };
  const table = html`<table class="tallies">
    <thead><tr><th>${t('misconception')}</th><th>${t('pupils')}</th><th class="number">${t('times')}</th><th>${t('scene')}</th></tr></thead>
    <tbody>${tallies.map(row)}</tbody>
  </table>`;
  return scrolling(t('misconceptions'), table);
}

function labState({ cells, code }: Result): 'passed' | 'notYet' | 'notBegun' {
  if (cells.length > 0) return 'passed';
  return code.length > 0 ? 'notYet' : 'notBegun';
}

/** Where no heading says that it is a lab. */
const WITH_LAB = { passed: 'labPassed', notYet: 'labNotYet', notBegun: 'labNotBegun' } as const;

function summaryCell({ worth, lines }: Lesson, pupil: Pupil): TemplateResult {
  const line = lines.get(pupil);
  if (!line) return html`<td class="blank">–</td>`;
  const labs = labsIn(line.results).map((lab) => html`<small>${t(WITH_LAB[labState(lab)])}</small>`);
  const unfinished = line.isFinished ? nothing : html`<small>${t('unfinished')}</small>`;
  return html`<td>${line.right === undefined ? nothing : [someOf(line.right, worth), unfinished]}${labs}</td>`;
}

export function courseTable(pupils: Pupil[], lessons: Lesson[], nameCell: NameCell): TemplateResult {
  const row = (pupil: Pupil) => html`<tr>${nameCell(pupil)}${lessons.map((lesson) => summaryCell(lesson, pupil))}</tr>`;
  const table = html`<table class="marks">
    <thead><tr><th>${t('pupil')}</th>${lessons.map(({ title }) => html`<th>${title}</th>`)}</tr></thead>
    <tbody>${pupils.map(row)}</tbody>
  </table>`;
  return scrolling(t('course'), table);
}

const DOUBTS = { trusted: '*', changed: '!' };

export function markText({ marks, doubt }: Cell): string {
  const sign = marks.includes('0') ? '✗' : '✓';
  return `${sign}${doubt ? DOUBTS[doubt] : ''}${marks.length > 1 ? ` ${someOf(rightIn(marks), marks.length)}` : ''}`;
}

export const lookOf = ({ marks }: Cell): string => (marks.includes('0') ? 'wrong' : 'right');

function questionCell(cell?: Cell): TemplateResult {
  if (!cell) return html`<td class="blank">–</td>`;
  const why = slipsOf(cell).map(slipText).join(SEMICOLON);
  const kind = cell.answer && labelOf('kind', cell.answer.ask);
  return html`<td class=${lookOf(cell)} title=${why || nothing}>${markText(cell)}<small>${kind}</small></td>`;
}

export function lessonTable(lesson: Lesson, nameCell: NameCell): TemplateResult {
  const lines = [...lesson.lines.values()];
  const quizzes = lesson.items.filter(({ kind }) => kind === 'quiz');
  const labs = lesson.items.filter(({ kind }) => kind === 'lab');
  const questions = quizzes.flatMap(({ name, worths }, quiz) =>
    worths.map((_, place) => ({
      heading: html`${t('questionNumber', { n: place + 1 })}${quizzes.length > 1 ? html`<small>${name}</small>` : nothing}`,
      cellIn: ({ results }: Line) => quizzesIn(results)[quiz]?.cells[place],
    })),
  );
  const shareRight = (cells: (Cell | undefined)[]) => {
    const marks = cells.map((cell) => cell?.marks ?? '').join('');
    return marks ? percent(rightIn(marks) / marks.length) : '–';
  };
  const passes = (rank: number) => sum(lines.map(({ results }) => labsIn(results)[rank]?.cells.length ?? 0));
  const row = (line: Line) => html`<tr>
    ${nameCell(line.pupil)}
    ${questions.map(({ cellIn }) => questionCell(cellIn(line)))}
    <td><b>${line.right ?? '–'}</b></td>
    ${labsIn(line.results).map((lab) => html`<td class=${classes(lab.cells.length > 0 && 'right')}>${t(labState(lab))}</td>`)}
  </tr>`;
  const table = html`<table class="marks">
    <thead><tr>
      <th>${t('pupil')}</th>${questions.map(({ heading }) => html`<th class="question">${heading}</th>`)}<th>${t('outOf', { worth: lesson.worth })}</th>
      ${labs.map(({ name }) => html`<th>${t('lab')}${labs.length > 1 ? html`<small>${name}</small>` : nothing}</th>`)}
    </tr></thead>
    <tbody>${lines.map(row)}</tbody>
    <tfoot><tr>
      <th scope="row">${t('shareRight')}</th>${questions.map(({ cellIn }) => html`<td>${shareRight(lines.map(cellIn))}</td>`)}<td></td>
      ${labs.map((_, rank) => html`<td>${someOf(passes(rank), lines.length)}</td>`)}
    </tr></tfoot>
  </table>`;
  return scrolling(lesson.title, table);
}

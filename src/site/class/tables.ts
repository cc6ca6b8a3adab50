import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { range } from '../../core/structures/bounds.js';
import { at } from '../../core/structures/checked.js';
import { revisionMessages } from '../../i18n/messages/revision.js';
import type { Topic } from '../../quiz/questions/misconceptions.js';
import { type Diagnosis, sceneFor } from '../../quiz/questions/revision.js';
import { classes } from '../../ui/views/widgets.js';
import { rightIn, type SavedAnswer } from '../../work/entries.js';
import type { Item } from '../../work/work.js';
import { COMMA, percent, SEMICOLON } from '../formats.js';
import { classPageText as t, labelOf } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import {
  type AnswerCell,
  hasUncheckedMarks,
  labsIn,
  labState,
  type LessonResults,
  type PupilRow,
  type QuestionTally,
  quizzesIn,
  slipsOf,
} from './markbook.js';
import type { ClassMember } from './register.js';

const revision = revisionMessages(PAGE_LANGUAGE);

/** What fits beside the names on A4 or Letter, in the language with the longest words. */
const MAX_PRINTED = { lessons: 6, columns: 10 };

export interface TableOptions {
  /** A pupil's name, as the heading of her row. */
  nameCell(pupil: ClassMember): TemplateResult;
  /** Paper cannot scroll, so a wide table is printed as several. */
  isOnPaper: boolean;
}

/** As few runs as hold the items, about equal in length. */
function inRuns<T>(items: T[], maxLength: number): T[][] {
  const count = Math.max(1, Math.ceil(items.length / maxLength));
  const startOf = (run: number) => Math.ceil((run * items.length) / count);
  return range(0, count).map((run) => items.slice(startOf(run), startOf(run + 1)));
}

const scrolling = (label: string, table: unknown) =>
  html`<div class="scrolls" role="region" aria-label=${label} tabindex="0">${table}</div>`;

const someOf = (some: number, all: number) => t('someOf', { some, all });

export const nameView = ({ name }: ClassMember): TemplateResult => html`<bdi translate="no">${name}</bdi>`;

export const slipText = ({ topic, misconception }: Diagnosis): string => revision(misconception ?? topic);

export function misconceptionsTable(tallies: QuestionTally[], classSize: number): TemplateResult {
  if (tallies.length === 0) return html`<p>${t('noMisconception')}</p>`;
  const scene = (topic: Topic) => {
    const href = sceneFor(topic);
    return html`<div>${href ? html`<a href=${href} target="_blank">${revision(topic)}</a>` : revision(topic)}</div>`;
  };
  const row = ({ misconception, topics, pupils, times }: QuestionTally) => html`<tr>
      <th scope="row">${revision(misconception)}</th>
      <td><details>
        <summary><span class="bar" style=${styleMap({ '--share': `${(100 * pupils.length) / classSize}%` })}></span> ${someOf(pupils.length, classSize)}</summary>
        ${pupils.map((pupil, place) => [place > 0 ? COMMA : '', nameView(pupil)])}
      </details></td>
      <td class="number">${times}</td>
      <td>${topics.map(scene)}</td>
    </tr>`;
  const table = html`<table class="tallies">
    <thead><tr><th>${t('misconception')}</th><th>${t('pupils')}</th><th class="number">${t('times')}</th><th>${t('scene')}</th></tr></thead>
    <tbody>${tallies.map(row)}</tbody>
  </table>`;
  return scrolling(t('misconceptions'), table);
}

const DOUBTS = { trusted: '*', changed: '!' };

const doubtOfTotal = (line: PupilRow) => (hasUncheckedMarks(line) ? DOUBTS.trusted : '');

/** Where no heading says that it is a lab. */
const WITH_LAB = { passed: 'labPassed', notYet: 'labNotYet', notBegun: 'labNotBegun' } as const;

function summaryCell({ worth, lines }: LessonResults, pupil: ClassMember): TemplateResult {
  const line = lines.get(pupil);
  if (!line) return html`<td class="blank">–</td>`;
  const labs = labsIn(line.results).map((lab) => html`<small>${t(WITH_LAB[labState(lab)])}</small>`);
  const unfinished = line.isFinished ? nothing : html`<small>${t('unfinished')}</small>`;
  return html`<td>${line.right === undefined ? nothing : [someOf(line.right, worth), doubtOfTotal(line), unfinished]}${labs}</td>`;
}

export function courseTable(
  pupils: ClassMember[],
  lessons: LessonResults[],
  { nameCell, isOnPaper }: TableOptions,
): TemplateResult {
  const table = (shown: LessonResults[]) => html`<table class="marks course">
    <thead><tr><th>${t('pupil')}</th>${shown.map(({ title }) => html`<th>${title}</th>`)}</tr></thead>
    <tbody>${pupils.map((pupil) => html`<tr>${nameCell(pupil)}${shown.map((lesson) => summaryCell(lesson, pupil))}</tr>`)}</tbody>
  </table>`;
  return scrolling(t('course'), inRuns(lessons, isOnPaper ? MAX_PRINTED.lessons : Infinity).map(table));
}

export function markText({ marks, doubt }: AnswerCell): string {
  const sign = marks.includes('0') ? '✗' : '✓';
  return `${sign}${doubt ? DOUBTS[doubt] : ''}${marks.length > 1 ? ` ${someOf(rightIn(marks), marks.length)}` : ''}`;
}

export const lookOf = ({ marks }: AnswerCell): string => (marks.includes('0') ? 'wrong' : 'right');

/** A question on a pointer goes by the name that the pupil saw. */
export function kindOf({ ask, pointers }: SavedAnswer): string {
  return pointers?.[['pk', 'kk'].indexOf(ask)] ?? labelOf('kind', ask);
}

function questionCell(cell?: AnswerCell): TemplateResult {
  if (!cell) return html`<td class="blank">–</td>`;
  const why = slipsOf(cell).map(slipText).join(SEMICOLON);
  const kind = cell.answer && kindOf(cell.answer);
  return html`<td class=${lookOf(cell)} title=${why || nothing}>${markText(cell)}<small>${kind}</small></td>`;
}

interface Column {
  head: TemplateResult;
  cellIn(line: PupilRow): TemplateResult;
  foot?: string;
}

function columnsOf({ items, worth }: LessonResults, lines: PupilRow[]): Column[] {
  const quizzes = items.filter(({ kind }) => kind === 'quiz');
  const labs = items.filter(({ kind }) => kind === 'lab');
  const questions = quizzes.flatMap(({ name, worths }, quiz) =>
    worths.map((_, place): Column => {
      const cellOf = ({ results }: PupilRow) => quizzesIn(results)[quiz]?.cells[place];
      const marks = lines.map((line) => cellOf(line)?.marks ?? '').join('');
      return {
        head: html`<th class="question">${t('questionNumber', { n: place + 1 })}${quizzes.length > 1 ? html`<small>${name}</small>` : nothing}</th>`,
        cellIn: (line) => questionCell(cellOf(line)),
        foot: marks ? percent(rightIn(marks) / marks.length) : '–',
      };
    }),
  );
  const total: Column = {
    head: html`<th>${t('outOf', { worth })}</th>`,
    cellIn: (line) => html`<td><b>${line.right ?? '–'}${doubtOfTotal(line)}</b></td>`,
  };
  const labColumn = ({ name }: Item, rank: number): Column => {
    const stateIn = ({ results }: PupilRow) => labState(at(labsIn(results), rank));
    return {
      head: html`<th>${t('lab')}${labs.length > 1 ? html`<small>${name}</small>` : nothing}</th>`,
      cellIn: (line) => html`<td class=${classes(stateIn(line) === 'passed' && 'right')}>${t(stateIn(line))}</td>`,
      foot: someOf(lines.filter((line) => stateIn(line) === 'passed').length, lines.length),
    };
  };
  return [...questions, ...(quizzes.length > 0 ? [total] : []), ...labs.map(labColumn)];
}

export function lessonTable(lesson: LessonResults, { nameCell, isOnPaper }: TableOptions): TemplateResult {
  const lines = [...lesson.lines.values()];
  const table = (columns: Column[]) => html`<table class="marks">
    <thead><tr><th>${t('pupil')}</th>${columns.map(({ head }) => head)}</tr></thead>
    <tbody>${lines.map((line) => html`<tr>${nameCell(line.pupil)}${columns.map(({ cellIn }) => cellIn(line))}</tr>`)}</tbody>
    <tfoot><tr><th scope="row">${t('shareRight')}</th>${columns.map(({ foot }) => html`<td>${foot}</td>`)}</tr></tfoot>
  </table>`;
  return scrolling(
    lesson.title,
    inRuns(columnsOf(lesson, lines), isOnPaper ? MAX_PRINTED.columns : Infinity).map(table),
  );
}

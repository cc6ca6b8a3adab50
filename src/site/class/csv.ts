import { revisionMessages } from '../../i18n/messages/revision.js';
import { rightIn } from '../../work/entries.js';
import type { Item } from '../../work/work.js';
import { sentences } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import {
  type AnswerCell,
  cellsIn,
  hasUncheckedMarks,
  labState,
  type LessonResults,
  notesOn,
  type PupilRow,
  type Result,
  slipsOf,
} from './markbook.js';
import type { ClassMember } from './register.js';

export type Separator = ',' | ';';
/** `unchecked` is a mark that is written with its `*`. */
type Value = string | number | { unchecked: number } | undefined;

/** A spreadsheet's cell holds 32,767 characters. */
const MAX_CELL_LENGTH = 32_000;
/** What a spreadsheet would take for a formula, a number, a truth value or a date, in any of our languages. */
const NOT_TAKEN_AS_TEXT = [
  /^\P{L}/u,
  /^(true|false|prawda|fałsz|истина|ложь)$/iu,
  /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d/i,
  /^(sty|lut|kwi|maj|cze|lip|sie|wrz|paź|lis|gru)\p{L}*[ -]?\d/iu,
  /^(янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\p{L}*\.?[ -]?\d/iu,
  /^[一二三四五六七八九十]+月[ -]?\d/u,
];

interface Column {
  heading: string;
  valueIn(line: PupilRow): Value;
}

/** Where a comma is the decimal mark, spreadsheets part their columns with semicolons. */
export const usualSeparator = (): Separator => ((0.5).toLocaleString(navigator.language).includes(',') ? ';' : ',');

function fieldOf(value: Value): string {
  if (typeof value === 'object') return `${value.unchecked}*`;
  if (typeof value !== 'string' || value === '') return String(value ?? '');
  const text = value.length > MAX_CELL_LENGTH ? `${value.slice(0, MAX_CELL_LENGTH)}…` : value;
  const guard = NOT_TAKEN_AS_TEXT.some((pattern) => pattern.test(text)) ? "'" : '';
  return `"${guard}${text.replaceAll('"', '""')}"`;
}

const LAB_MARKS = { passed: 1, notYet: 0, notBegun: undefined };

function markOf(cell?: AnswerCell): Value {
  if (!cell) return undefined;
  return cell.doubt === 'trusted' ? { unchecked: rightIn(cell.marks) } : rightIn(cell.marks);
}

const subjectOf = ({ title, isQuestion }: LessonResults) => t(isQuestion ? 'csvOwnQuestion' : 'csvLesson', { title });

function columnsOfItem(lesson: LessonResults, { name, kind, worths }: Item, rank: number): Column[] {
  const subject = subjectOf(lesson);
  const column = (heading: string, valueOf: (result: Result) => Value): Column => ({
    heading,
    valueIn: ({ results }) => results[rank] && valueOf(results[rank]),
  });
  if (kind === 'practice') return [];
  if (kind === 'lab')
    return [
      column(t('csvPassed', { subject, name }), (lab) => LAB_MARKS[labState(lab)]),
      column(t('csvCode', { subject, name }), ({ code }) => code[0]?.code),
    ];
  const heading = lesson.isQuestion ? 'csvPart' : 'csvQuestion';
  return worths.map((_, place) =>
    column(t(heading, { subject, name, n: place + 1 }), ({ cells }) => markOf(cells[place])),
  );
}

function mistakesIn(line: PupilRow): string {
  const names = cellsIn(line)
    .flatMap(slipsOf)
    .flatMap(({ misconception }) => (misconception ? revisionMessages(PAGE_LANGUAGE)(misconception) : []));
  return [...new Set(names)].join(' / ');
}

const columnsOf = (lesson: LessonResults): Column[] => [
  { heading: t('csvMarks', { subject: subjectOf(lesson), worth: lesson.worth }), valueIn: ({ right }) => right },
  ...lesson.items.flatMap((item, rank) => columnsOfItem(lesson, item, rank)),
  { heading: t('csvMistakes', { subject: subjectOf(lesson) }), valueIn: mistakesIn },
];

/** A total stays a number, for a gradebook to import, so a note stands in for its `*`. */
const uncheckedNotes = (pupil: ClassMember, lessons: LessonResults[]) =>
  lessons.flatMap(({ title, lines }) => {
    const line = lines.get(pupil);
    return line && hasUncheckedMarks(line) ? t('csvUnchecked', { title }) : [];
  });

/** A row for each pupil. What she has not answered is blank, and not 0. */
export function csvOf(pupils: ClassMember[], lessons: LessonResults[], separator: Separator): string {
  const columns = lessons.flatMap((lesson) => columnsOf(lesson).map((column) => ({ ...column, lesson })));
  const headings = [t('pupil'), ...columns.map(({ heading }) => heading), t('csvNotes')];
  const rowOf = (pupil: ClassMember): Value[] => {
    const values = columns.map(({ lesson, valueIn }) => {
      const line = lesson.lines.get(pupil);
      return line && valueIn(line);
    });
    return [pupil.name, ...values, sentences([...notesOn(pupil, lessons), ...uncheckedNotes(pupil, lessons)])];
  };
  return [headings, ...pupils.map(rowOf)].map((row) => `${row.map(fieldOf).join(separator)}\r\n`).join('');
}

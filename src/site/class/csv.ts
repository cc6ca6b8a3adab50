import { revisionVoices } from '../../i18n/voices.js';
import { rightIn } from '../../teaching/progress/entries.js';
import type { Item } from '../../teaching/progress/work.js';
import { sentences } from '../i18n/formats.js';
import { PAGE_LANGUAGE } from '../i18n/page-language.js';
import { classWords as t } from '../i18n/words.js';
import { cellsIn, notesOn, slipsOf, type Lesson, type Line, type Result } from './markbook.js';
import type { Pupil } from './register.js';

export type Separator = ',' | ';';
type Value = string | number | undefined;

/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 32_000;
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
  valueIn(line: Line): Value;
}

/** Where a comma is the decimal mark, spreadsheets part their columns with semicolons. */
export const usualSeparator = (): Separator => ((0.5).toLocaleString(navigator.language).includes(',') ? ';' : ',');

function fieldOf(value: Value): string {
  if (typeof value !== 'string' || value === '') return String(value ?? '');
  const text = value.length > LONGEST_CELL ? `${value.slice(0, LONGEST_CELL)}…` : value;
  const guard = NOT_TAKEN_AS_TEXT.some((pattern) => pattern.test(text)) ? "'" : '';
  return `"${guard}${text.replaceAll('"', '""')}"`;
}

function columnsOfItem(title: string, { name, kind, worths }: Item, rank: number): Column[] {
  const column = (heading: string, valueOf: (result: Result) => Value): Column => ({
    heading,
    valueIn: ({ results }) => results[rank] && valueOf(results[rank]),
  });
  if (kind === 'practice') return [];
  if (kind === 'lab')
    return [
      column(t('csvPassed', { title, name }), ({ cells }) => cells.length),
      column(t('csvCode', { title, name }), ({ code }) => code[0]?.code),
    ];
  return worths.map((_, place) =>
    column(t('csvQuestion', { title, name, n: place + 1 }), ({ cells }) => cells[place] && rightIn(cells[place].marks)),
  );
}

function mistakesIn(line: Line): string {
  const names = cellsIn(line)
    .flatMap(slipsOf)
    .flatMap(({ misconception }) => (misconception ? revisionVoices[PAGE_LANGUAGE](misconception) : []));
  return [...new Set(names)].join(' / ');
}

const columnsOf = ({ title, items, worth }: Lesson): Column[] => [
  { heading: t('csvMarks', { title, worth }), valueIn: ({ right }) => right },
  ...items.flatMap((item, rank) => columnsOfItem(title, item, rank)),
  { heading: t('csvMistakes', { title }), valueIn: mistakesIn },
];

/** A row for each pupil. What she has not answered is blank, and not 0. */
export function csvOf(pupils: Pupil[], lessons: Lesson[], separator: Separator): string {
  const columns = lessons.flatMap((lesson) => columnsOf(lesson).map((column) => ({ ...column, lesson })));
  const headings = [t('pupil'), ...columns.map(({ heading }) => heading), t('csvNotes')];
  const rowOf = (pupil: Pupil): Value[] => {
    const values = columns.map(({ lesson, valueIn }) => {
      const line = lesson.lines.get(pupil);
      return line && valueIn(line);
    });
    return [pupil.name, ...values, sentences(notesOn(pupil, lessons))];
  };
  return [headings, ...pupils.map(rowOf)].map((row) => `${row.map(fieldOf).join(separator)}\r\n`).join('');
}

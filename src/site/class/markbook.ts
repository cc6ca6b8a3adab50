import type { Version } from '../../teaching/progress/drafts.js';
import { answerAt, rightIn, type Answer } from '../../teaching/progress/entries.js';
import { itemsOf, marksByQuestion, sum, type Item, type Work } from '../../teaching/progress/work.js';
import { slipsIn, type Slip } from '../../teaching/questions/misconceptions.js';
import { inNaturalOrder } from '../i18n/formats.js';
import { classWords as t } from '../i18n/words.js';
import { groupBy } from './group.js';
import type { Pupil } from './register.js';
import type { Remarks } from './remarking.js';

// The class's work as tables, for the page and the spreadsheet alike.

/** One pupil's answer to one question. */
export interface Cell {
  marks: string;
  answer?: Answer;
  /** `trusted`: there is nothing to mark again. `changed`: her browser had given other marks. */
  doubt?: 'trusted' | 'changed';
}

export interface Result {
  item: Item;
  /** A lab that has been passed has one. */
  cells: Cell[];
  /** A lab's code: what passed, and then what is in the editor, if that is not the same. */
  code: (Version & { hasPassed: boolean })[];
}

/** One pupil in one lesson. */
export interface Line {
  pupil: Pupil;
  /** One for each of the lesson's items. */
  results: Result[];
  /** Absent until she has answered something. */
  right?: number;
  isFinished: boolean;
}

export interface Lesson {
  title: string;
  items: Item[];
  /** The marks on offer in its quizzes. */
  worth: number;
  /** Only for the pupils who handed it in. */
  lines: Map<Pupil, Line>;
}

export const quizzesIn = (results: Result[]): Result[] => results.filter(({ item }) => item.kind === 'quiz');
export const labsIn = (results: Result[]): Result[] => results.filter(({ item }) => item.kind === 'lab');

function cellFor(marks: string, answer: Answer | undefined, remarks: Remarks): Cell {
  const remarked = answer && remarks.get(answer);
  if (!answer || remarked === null) return { marks, answer, doubt: 'trusted' };
  if (!remarked) return { marks, answer };
  return { marks: remarked.marks, answer: remarked, doubt: remarked.marks === marks ? undefined : 'changed' };
}

function resultOf(item: Item, work: Work, remarks: Remarks): Result {
  const entry = work.entries.get(item.name);
  const { worths } = work.outline.find(({ name }) => name === item.name) ?? item;
  const answered = marksByQuestion(entry?.marks ?? '', worths);
  const cells = answered.map((marks, place) => cellFor(marks, answerAt(entry, place), remarks));

  const { passed, versions = [] } = work.drafts.get(item.name) ?? {};
  const isLatest = (version: Version) => version === versions.find(({ language }) => language === version.language);
  const others = versions.filter((version) => isLatest(version) && version.code !== passed?.code);
  const code = [...(passed ? [passed] : []), ...others].map((version) => ({
    ...version,
    hasPassed: version === passed,
  }));
  return { item, cells, code };
}

/** Where pupils differ on an item, a page's own outline outranks a guess, and a longer one a shorter. */
function itemsIn(works: Work[]): Item[] {
  const outlined = new Set(works.flatMap(({ outline }) => outline));
  const rank = (a: Item, b: Item) =>
    Number(outlined.has(b)) - Number(outlined.has(a)) || b.worths.length - a.worths.length;
  const byName = groupBy(works.flatMap(itemsOf), ({ name }) => name);
  return [...byName.values()].flatMap((items) => items.sort(rank).slice(0, 1));
}

function lessonOf(name: string, handedIn: { pupil: Pupil; work: Work }[], remarks: Remarks): Lesson {
  const items = itemsIn(handedIn.map(({ work }) => work));
  const lineOf = (pupil: Pupil, work: Work): Line => {
    const results = items.map((item) => resultOf(item, work, remarks));
    const quizzes = quizzesIn(results);
    const marks = quizzes.flatMap(({ cells }) => cells.map((cell) => cell.marks)).join('');
    const right = marks ? rightIn(marks) : undefined;
    return {
      pupil,
      results,
      right,
      isFinished: quizzes.every(({ item, cells }) => cells.length >= item.worths.length),
    };
  };
  const title = handedIn.find(({ work }) => work.title)?.work.title;
  const [number] = /^\d+(?=-)/.exec(name) ?? [];
  return {
    title: title ? [number, title].filter(Boolean).join('. ') : name,
    items,
    worth: sum(items.flatMap(({ kind, worths }) => (kind === 'quiz' ? worths : []))),
    lines: new Map(handedIn.map(({ pupil, work }) => [pupil, lineOf(pupil, work)])),
  };
}

export function lessonsOf(pupils: Pupil[], remarks: Remarks): Lesson[] {
  const works = pupils.flatMap((pupil) => Array.from(pupil.works, ([lesson, work]) => ({ pupil, lesson, work })));
  const byLesson = [...groupBy(works, ({ lesson }) => lesson)].sort(([a], [b]) => inNaturalOrder(a, b));
  return byLesson.map(([name, handedIn]) => lessonOf(name, handedIn, remarks));
}

export const cellsIn = ({ results }: Line): Cell[] =>
  results.flatMap(({ item, cells }) => (item.kind === 'lab' ? [] : cells));

export const slipsOf = ({ answer }: Cell): Slip[] => (answer ? slipsIn(answer) : []);

export interface Tally extends Slip {
  pupils: Pupil[];
  times: number;
}

/** The named mistakes, with those that most pupils made first. Practice counts too. */
export function commonestIn(lessons: Lesson[]): Tally[] {
  const lines = lessons.flatMap((lesson) => [...lesson.lines.values()]);
  const made = lines.flatMap((line) =>
    cellsIn(line)
      .flatMap(slipsOf)
      .filter(({ misconception }) => misconception)
      .map((slip) => ({ ...slip, pupil: line.pupil })),
  );
  const groups = groupBy(made, ({ topic, misconception }) => `${topic} ${misconception}`);
  const tallies = [...groups.values()].flatMap((group) => {
    const pupils = [...new Set(group.map(({ pupil }) => pupil))];
    return group.slice(0, 1).map(({ topic, misconception }) => ({ topic, misconception, pupils, times: group.length }));
  });
  return tallies.sort((a, b) => b.pupils.length - a.pupils.length || b.times - a.times);
}

/** The register's notes on a pupil, and what marking her answers again has found. */
export function notesOn(pupil: Pupil, lessons: Lesson[]): string[] {
  const hasChanged = (lesson: Lesson) => {
    const line = lesson.lines.get(pupil);
    return line && cellsIn(line).some(({ doubt }) => doubt === 'changed');
  };
  const changes = lessons.filter(hasChanged).map(({ title }) => t('otherMarks', { title }));
  return [...pupil.notes, ...changes];
}

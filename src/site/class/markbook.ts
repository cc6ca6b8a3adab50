import { at } from '../../core/structures/checked.js';
import { groupBy } from '../../core/structures/group-by.js';
import type { Topic } from '../../quiz/questions/misconceptions.js';
import { diagnosesOf, type Diagnosis } from '../../quiz/questions/revision.js';
import type { Version } from '../../work/drafts.js';
import { answerAt, rightIn, type SavedAnswer } from '../../work/entries.js';
import { type Item, itemsOf, marksByQuestion, sum, type Work } from '../../work/work.js';
import { inNaturalOrder } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { questionTitle } from '../question-title.js';
import type { ClassMember } from './register.js';
import type { Remarks } from './remarking/remark.js';
import { toldApart } from './told-apart.js';

// The class's work as tables, for the page and the spreadsheet alike.

/** Every link from the builder opens this page. */
const BUILDER_PAGE = /^activity(\?|$)/;

/** One pupil's answer to one question. */
export interface AnswerCell {
  marks: string;
  answer?: SavedAnswer;
  /** `trusted`: there is nothing to mark again. `changed`: her browser had given other marks. */
  doubt?: 'trusted' | 'changed';
}

export interface Result {
  item: Item;
  /** A lab that has been passed has one. */
  cells: AnswerCell[];
  /** A lab's code: what passed, and then what is in the editor, if that is not the same. */
  code: (Version & { hasPassed: boolean })[];
}

/** One pupil in one lesson. */
export interface PupilRow {
  pupil: ClassMember;
  /** One for each of the lesson's items. */
  results: Result[];
  /** Absent until she has answered something. */
  right?: number;
  isFinished: boolean;
}

export interface LessonResults {
  title: string;
  /** Set where this is no lesson, but a question that stands by itself. */
  isQuestion?: boolean;
  items: Item[];
  /** The marks on offer in its quizzes. */
  worth: number;
  /** Only for the pupils who handed it in. */
  lines: Map<ClassMember, PupilRow>;
}

export const quizzesIn = (results: Result[]): Result[] => results.filter(({ item }) => item.kind === 'quiz');
export const labsIn = (results: Result[]): Result[] => results.filter(({ item }) => item.kind === 'lab');

function cellFor(marks: string, answer: SavedAnswer | undefined, remarks: Remarks): AnswerCell {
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
  return Array.from(byName.values(), (items) => ({
    ...at(items.sort(rank), 0),
    title: items.find(({ title }) => title)?.title,
  }));
}

interface PupilWork {
  pupil: ClassMember;
  work: Work;
}

function lessonOf(title: string, items: Item[], handedIn: PupilWork[], remarks: Remarks): LessonResults {
  const lineOf = (pupil: ClassMember, work: Work): PupilRow => {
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
  return {
    title,
    items,
    worth: sum(items.flatMap(({ kind, worths }) => (kind === 'quiz' ? worths : []))),
    lines: new Map(handedIn.map(({ pupil, work }) => [pupil, lineOf(pupil, work)])),
  };
}

function titleOf(name: string, handedIn: PupilWork[]): string {
  const title = handedIn.find(({ work }) => work.title)?.work.title;
  const [number] = /^\d+(?=-)/.exec(name) ?? [];
  return title ? [number, title].filter(Boolean).join('. ') : name;
}

/** For a question that was handed in with no title, its answers say what it asked. */
function titleFromAnswers({ name }: Item, handedIn: PupilWork[]): string {
  const answers = handedIn.flatMap(({ work }) => work.entries.get(name)?.answers ?? []);
  const ops = answers[0]?.ops?.map((op) => (op === null ? '-' : `+${op}`));
  return questionTitle([...new Set(answers.map(({ ask }) => ask))], ops?.join(' ')) || name;
}

/** One page's work: its lesson, and apart from that each question that stands by itself. */
function lessonsOnPage(name: string, handedIn: PupilWork[], remarks: Remarks): LessonResults[] {
  const items = itemsIn(handedIn.map(({ work }) => work));
  const standsAlone = ({ title }: Item) => title !== undefined || BUILDER_PAGE.test(name);
  const questions = items.filter(standsAlone).flatMap((item) => {
    const begun = handedIn.filter(({ work }) => work.entries.has(item.name) || work.drafts.has(item.name));
    const title = item.title ?? titleFromAnswers(item, begun);
    return begun.length > 0 ? { ...lessonOf(title, [item], begun, remarks), isQuestion: true } : [];
  });
  const rest = items.filter((item) => !standsAlone(item));
  return rest.length > 0 ? [lessonOf(titleOf(name, handedIn), rest, handedIn, remarks), ...questions] : questions;
}

/** The lessons in the course's order, and then the questions by their titles. */
export function lessonsOf(pupils: ClassMember[], remarks: Remarks): LessonResults[] {
  const works = pupils.flatMap((pupil) => Array.from(pupil.works, ([page, work]) => ({ pupil, page, work })));
  const byPage = [...groupBy(works, ({ page }) => page)].sort(([a], [b]) => inNaturalOrder(a, b));
  const all = byPage.flatMap(([name, handedIn]) => lessonsOnPage(name, handedIn, remarks));
  const orderOf = ({ title, items }: LessonResults) => `${title} ${items[0]?.name}`;
  const questions = all.filter(({ isQuestion }) => isQuestion).sort((a, b) => inNaturalOrder(orderOf(a), orderOf(b)));
  const lessons = [...all.filter(({ isQuestion }) => !isQuestion), ...questions];
  const titles = toldApart(lessons.map(({ title }) => title));
  return lessons.map((lesson, place) => ({ ...lesson, title: at(titles, place) }));
}

export function labState({ cells, code }: Result): 'passed' | 'notYet' | 'notBegun' {
  if (cells.length > 0) return 'passed';
  return code.length > 0 ? 'notYet' : 'notBegun';
}

/** Whether her total holds a mark that could not be checked. */
export const hasUncheckedMarks = ({ results }: PupilRow): boolean =>
  quizzesIn(results).some(({ cells }) => cells.some(({ doubt }) => doubt === 'trusted'));

export const cellsIn = ({ results }: PupilRow): AnswerCell[] =>
  results.flatMap(({ item, cells }) => (item.kind === 'lab' ? [] : cells));

export const slipsOf = ({ answer }: AnswerCell): Diagnosis[] => (answer ? diagnosesOf(answer) : []);

export interface QuestionTally {
  misconception: NonNullable<Diagnosis['misconception']>;
  /** The topics that it came up in, the most frequent first. */
  topics: Topic[];
  pupils: ClassMember[];
  times: number;
}

/** The named mistakes, with those that most pupils made first. Practice counts too. */
export function commonestIn(lessons: LessonResults[]): QuestionTally[] {
  const lines = lessons.flatMap((lesson) => [...lesson.lines.values()]);
  const made = lines.flatMap((line) =>
    cellsIn(line)
      .flatMap(slipsOf)
      .flatMap(({ topic, misconception }) => (misconception ? { topic, misconception, pupil: line.pupil } : [])),
  );
  const tallies = Array.from(groupBy(made, ({ misconception }) => misconception).values(), (slips) => {
    const byTopic = [...groupBy(slips, ({ topic }) => topic).values()].sort((a, b) => b.length - a.length);
    return {
      misconception: at(slips, 0).misconception,
      topics: byTopic.map((each) => at(each, 0).topic),
      pupils: [...new Set(slips.map(({ pupil }) => pupil))],
      times: slips.length,
    };
  });
  return tallies.sort((a, b) => b.pupils.length - a.pupils.length || b.times - a.times);
}

/** The register's notes on a pupil, and what marking her answers again has found. */
export function notesOn(pupil: ClassMember, lessons: LessonResults[]): string[] {
  const hasChanged = (lesson: LessonResults) => {
    const line = lesson.lines.get(pupil);
    return line && cellsIn(line).some(({ doubt }) => doubt === 'changed');
  };
  const changes = lessons.filter(hasChanged).map(({ title }) => t('otherMarks', { title }));
  return [...pupil.notes, ...changes];
}

import { at } from '../../core/structures/checked.js';
import { groupBy } from '../../core/structures/group-by.js';
import { progressMessages } from '../../i18n/messages/progress.js';
import { nameKey } from '../../work/pupils/pupils.js';
import { mergeWork, type Work } from '../../work/work.js';
import { inNaturalOrder } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import { rowsOf } from './rows.js';
import type { Submission } from './submissions.js';
import { toldApart } from './told-apart.js';

const MAX_NAMES_SHOWN = 3;

/** One row of the class. */
export interface ClassMember {
  /** No two rows have the same. */
  name: string;
  submissions: Submission[];
  /** By lesson. */
  works: Map<string, Work>;
  /** What the teacher should know about this row. */
  notes: string[];
  /** Whether its names suggest that it may need joining or splitting. */
  needsReview: boolean;
}

export const nameOn = ({ handIn }: Submission): string => handIn.name || progressMessages(PAGE_LANGUAGE)('noName');

/** Each name that she has handed in under, in its first spelling. */
export const namesOn = (submissions: Submission[]): string[] =>
  Array.from(groupBy(submissions.map(nameOn), nameKey).values(), (spellings) => at(spellings, 0));

const overlaps = (earlier: Work, later: Work) =>
  [...later.entries.keys()].some((name) => earlier.entries.has(name)) ||
  [...later.drafts.keys()].some((name) => earlier.drafts.has(name));

const losesMarks = (merged: Work, later: Work) =>
  [...later.entries].some(([name, { marks }]) => !merged.entries.get(name)?.marks.startsWith(marks));

/** Hand-ins come in any order, so where a quiz has changed between two, the longer one is kept, and any title. */
function mergeHandedIn(earlier: Work, later: Work): Work {
  const merged = mergeWork(earlier, later);
  const known = new Map(earlier.outline.map((item) => [item.name, item]));
  const outline = merged.outline.map((item) => {
    const other = known.get(item.name) ?? item;
    return { ...(other.worths.length > item.worths.length ? other : item), title: item.title ?? other.title };
  });
  return { ...merged, outline };
}

function pupilFrom(submissions: Submission[]): ClassMember {
  const works = new Map<string, Work>();
  const notes = new Set<'manyNames' | 'lessonTwice' | 'marksDiffer'>();
  const names = namesOn(submissions);
  if (names.length > 1 && submissions.every(({ row }) => row === undefined)) notes.add('manyNames');

  for (const { name, ...work } of submissions.flatMap(({ handIn }) => handIn.lessons)) {
    const earlier = works.get(name);
    const merged = earlier ? mergeHandedIn(earlier, work) : work;
    works.set(name, merged);
    if (earlier && overlaps(earlier, work)) notes.add('lessonTwice');
    if (losesMarks(merged, work)) notes.add('marksDiffer');
  }
  const shown = names.length > MAX_NAMES_SHOWN ? [...names.slice(0, MAX_NAMES_SHOWN), '…'] : names;
  return {
    name: shown.join(' / '),
    submissions,
    works,
    notes: Array.from(notes, (note) => t(note)),
    needsReview: notes.has('manyNames'),
  };
}

export function pupilsIn(submissions: Submission[]): ClassMember[] {
  const pupils = rowsOf(submissions).map(pupilFrom);
  const names = toldApart(
    pupils.map(({ name }) => name),
    nameKey,
  );
  return pupils
    .map((pupil, place) => ({ ...pupil, name: at(names, place) }))
    .sort((a, b) => inNaturalOrder(a.name, b.name));
}

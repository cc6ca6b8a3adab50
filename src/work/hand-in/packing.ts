import { type Draft, MAX_HANDED_IN, PROGRAM, versionsIn, withoutHistory } from '../drafts.js';
import { courseOf, nameInCourse } from '../lesson.js';
import type { Progress } from '../progress.js';
import { fromJson, toJson } from '../schema.js';
import { isBegun, Work } from '../work.js';
import type { HandIn } from './code.js';

export type Scope = 'lesson' | 'course';

function isHandedIn(draft: Draft): boolean {
  const [program] = versionsIn(draft, PROGRAM);
  return program ? program.code.length <= MAX_HANDED_IN : !draft.structure;
}

function forTeacher(work: Work): Work {
  const begun = [...work.drafts].filter(([, draft]) => isHandedIn(draft));
  const handed = { ...work, drafts: new Map(begun.map(([name, draft]) => [name, withoutHistory(draft)])) };
  // The schema puts the fields in one order, so the same work always makes the same code.
  return fromJson(Work, toJson(handed)) ?? handed;
}

/** The pupil's work, under the name that she has typed. */
export function pack(progress: Progress, scope: Scope, name: string): HandIn {
  const { lesson, pupil, store, work } = progress;
  const saved = scope === 'course' ? store.lessonsOf(pupil.id) : [];
  const works = new Map(saved.map((each) => [each, store.read(pupil.id, each).work])).set(lesson, work);
  const handed = Array.from(works, ([each, its]) => [each, forTeacher(its)] as const);
  const inCourse = handed.filter(([each, its]) => courseOf(each) === courseOf(lesson) && isBegun(its));
  const lessons = inCourse.map(([each, { title, outline, entries, drafts }]) => ({
    name: nameInCourse(each),
    title,
    outline,
    entries,
    drafts,
  }));
  return { name, token: pupil.token, joined: pupil.joined.length > 0 ? pupil.joined : undefined, lessons };
}

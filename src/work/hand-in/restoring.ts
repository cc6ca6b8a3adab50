import { courseOf } from '../lesson.js';
import type { Progress } from '../progress.js';
import { isSamePerson, namesakesOf, type Pupil, withTokensOf } from '../pupils/pupils.js';
import { NO_WORK, type Work } from '../work.js';
import type { HandIn } from './code.js';

/** Where each lesson's work belongs on this computer. */
function worksIn({ lessons }: HandIn, { lesson, work: here }: Progress): Map<string, Work> {
  const works = new Map(lessons.map(({ name, ...work }) => [courseOf(lesson) + name, work]));
  const [only, ...others] = works;
  if (!only || others.length > 0) return works;

  // A page that was saved under another name is still the same lesson. Pages that differ by a query are not.
  const [address, work] = only;
  const looks = ({ title, outline }: Work) => JSON.stringify([title, outline.map(({ name }) => name)]);
  const isThisPage = looks(work) === looks(here) && !`${address}${lesson}`.includes('?');
  return isThisPage ? new Map([[lesson, work]]) : works;
}

/** A platform records marks as its learner's, so it gets them only from a hand-in that is known to be hers. */
export const takesMarks = ({ hosted, learner, pupil }: Progress, handIn: HandIn): boolean =>
  !hosted || (!!learner && isSamePerson(pupil, handIn));

function codeOnly(work: Work): Work {
  const drafts = new Map(Array.from(work.drafts, ([lab, { versions, language }]) => [lab, { versions, language }]));
  return { ...NO_WORK, drafts };
}

/** Makes it the turn of the pupil who made a hand-in, and adds her if she is new to this browser. */
async function turnToAuthor(progress: Progress, handIn: HandIn): Promise<void> {
  const { store } = progress;
  // Restoring over her own work changes no pupil.
  const known = [progress.pupil, ...store.pupils].find((pupil) => isSamePerson(pupil, handIn));
  const id = known?.id ?? store.addPupil(handIn.name, handIn.token);
  store.savePupil(withTokensOf(store.pupil(id), handIn));
  if (!store.pupil(id).name) store.rename(id, handIn.name);
  await progress.choose(id);
}

/**
 * Adds a hand-in to its pupil's work. Nobody's work is replaced. Gives the other pupils here who may be the same
 * person: her namesakes, and an unnamed pupil whose turn it was.
 */
export async function restore(progress: Progress, handIn: HandIn): Promise<Pupil[]> {
  await progress.loaded;
  const { store, hosted, pupil: before } = progress;
  const works = worksIn(handIn, progress);
  const isWhole = takesMarks(progress, handIn);
  const mayChangePupil = !hosted && !progress.isPreview;
  if (mayChangePupil) await turnToAuthor(progress, handIn);

  const { id } = progress.pupil;
  for (const [lesson, whole] of works) {
    const work = isWhole ? whole : codeOnly(whole);
    if (lesson === progress.lesson) progress.add(work);
    else if (!progress.isPreview) store.addWork(id, lesson, work);
  }
  if (!mayChangePupil) return [];
  const unnamed = store.pupils.filter((pupil) => pupil.id === before.id && !pupil.name);
  return [...namesakesOf(handIn.name, store.pupils), ...unnamed].filter((pupil) => pupil.id !== id);
}

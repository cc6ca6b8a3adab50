// A host's "saved" proves nothing: Moodle says so of a request that was lost. So the browser keeps an attempt's marks,
// and at each launch compares them with what the host shows.
import * as v from 'valibot';
import { answerAt, Entries, merge } from '../entries.js';
import { count } from '../schema.js';
import type { LmsHost } from './host.js';

export const LmsAttempt = v.object({
  /** A later attempt replaces an earlier one. */
  startedAt: count,
  entries: Entries,
  /** The marks that the host has shown that it has. The rest are pending. */
  confirmed: Entries,
  /** Whether the host refused the last report. */
  wasRefused: v.optional(v.boolean()),
  /** Pending marks that may be from an attempt that is over. Only the pupil can say. */
  undecided: Entries,
  /** Set if it began while the stored attempt could not be read, whose pending marks are then undecided. */
  missedStored: v.optional(v.boolean()),
});
export type LmsAttempt = v.InferOutput<typeof LmsAttempt>;

const NONE: Entries = new Map();
export const NO_ATTEMPT: LmsAttempt = { startedAt: 0, entries: NONE, confirmed: NONE, undecided: NONE };

export function mergeAttempts(stored: LmsAttempt, own: LmsAttempt): LmsAttempt {
  if (stored.startedAt > own.startedAt) return replaceAttempt(own, stored);
  if (stored.startedAt < own.startedAt) return replaceAttempt(stored, own);
  return {
    ...own,
    entries: merge(stored.entries, own.entries),
    confirmed: merge(stored.confirmed, own.confirmed),
    wasRefused: own.wasRefused ?? stored.wasRefused,
    undecided: merge(stored.undecided, own.undecided),
  };
}

function replaceAttempt(earlier: LmsAttempt, later: LmsAttempt): LmsAttempt {
  if (!later.missedStored) return later;
  const pending = isPending(withConfirmed(earlier, later.confirmed)) ? earlier.entries : NONE;
  return { ...later, undecided: merge(later.undecided, merge(pending, earlier.undecided)) };
}

export const marksOnly = (entries: Entries): Entries =>
  new Map(Array.from(entries, ([name, { marks, seed }]) => [name, { marks, seed }]));

/** Whether `whole` has every mark of `part`. */
export function includes(whole: Entries, part: Entries): boolean {
  return [...part].every(([name, { marks, seed }]) => {
    const twin = whole.get(name);
    return marks === '' || (!!twin && twin.seed === seed && twin.marks.startsWith(marks));
  });
}

/** Whether two records could be of one attempt at two moments. */
function areConsistent(one: Entries, other: Entries): boolean {
  return [...one].every(([name, entry]) => {
    const twin = other.get(name) ?? entry;
    const isPrefix = entry.marks.startsWith(twin.marks) || twin.marks.startsWith(entry.marks);
    const isAnsweredAlike = (entry.answers ?? []).every(
      ({ place, given }) => `${answerAt(twin, place)?.given ?? given}` === `${given}`,
    );
    return isPrefix && entry.seed === twin.seed && isAnsweredAlike;
  });
}

export const isPending = ({ entries, confirmed }: LmsAttempt): boolean => !includes(confirmed, entries);

export const withConfirmed = (attempt: LmsAttempt, held: Entries): LmsAttempt => ({
  ...attempt,
  confirmed: merge(marksOnly(held), attempt.confirmed),
});

const nextStart = ({ startedAt }: LmsAttempt) => Math.max(Date.now(), startedAt + 1);

/** An attempt that will not merge with the stored one, which cannot be read now and may be over. */
export const separateAttempt = (host: LmsHost): LmsAttempt => ({
  ...NO_ATTEMPT,
  startedAt: nextStart(NO_ATTEMPT),
  // An unnamed learner is never offered marks that may be another's.
  missedStored: !!host.learner,
});

/** Whether marks that the host lacks are known to be of the attempt that it has launched. */
function isSameAttempt(attempt: LmsAttempt, held: Entries, host: LmsHost, isFinished: boolean): boolean {
  if (!includes(held, attempt.confirmed) || !areConsistent(attempt.entries, held)) return false;
  // Such a host may be showing another learner's marks.
  if (!host.learner) return held.size === 0 && host.launch === 'only';
  const sharesQuiz = [...held].some(([name, { seed }]) => seed !== undefined && attempt.entries.has(name));
  // After a finished attempt, the next may have been begun on another computer.
  const isResumed = host.launch === 'resumed' && !isFinished;
  return host.launch === 'only' || sharesQuiz || isResumed || !!attempt.wasRefused;
}

/** The attempt to go on with, given what the host shows at a launch. `isFinished` is said of the browser's marks. */
export function reconcile(attempt: LmsAttempt, held: Entries, host: LmsHost, isFinished: boolean): LmsAttempt {
  const isWhole = includes(held, attempt.entries) && includes(held, attempt.confirmed);
  if (isWhole || isSameAttempt(attempt, held, host, isFinished)) return withConfirmed(attempt, held);

  // A host that has a part of what it once showed may have shown it from the page's own memory.
  const mayBeLost = isPending(attempt) || (held.size > 0 && areConsistent(attempt.entries, held));
  const undecided = host.learner && mayBeLost ? merge(attempt.entries, attempt.undecided) : attempt.undecided;
  return withConfirmed({ ...NO_ATTEMPT, startedAt: nextStart(attempt), undecided }, held);
}

/** The attempt once the pupil has said what to do with its undecided marks. */
export const decided = (attempt: LmsAttempt): LmsAttempt => ({
  ...attempt,
  startedAt: nextStart(attempt),
  undecided: NONE,
  missedStored: undefined,
});

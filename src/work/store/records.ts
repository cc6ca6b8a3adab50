// The kinds of record that the database holds, and how two copies of each are merged.
import * as v from 'valibot';
import { mergeMaps } from '../entries.js';
import { LmsAttempt, mergeAttempts, NO_ATTEMPT } from '../lms/lms-attempt.js';
import { mergePupils, Pupil } from '../pupils/pupils.js';
import { count, mapOf } from '../schema.js';
import { mergeWork, NO_WORK, Work } from '../work.js';
import type { RecordType } from './record-store.js';

const version = v.literal(2);

const LessonRecord = v.object({
  v: version,
  work: Work,
  /** When some of the work was last taken out. A copy from before then would put it back, and so is dropped. */
  resetAt: count,
  /** Marks earned inside a learning platform belong to one attempt there. */
  attempt: LmsAttempt,
});
export type LessonRecord = v.InferOutput<typeof LessonRecord>;

export const EMPTY_LESSON: LessonRecord = { v: 2, work: NO_WORK, resetAt: 0, attempt: NO_ATTEMPT };

/** One pupil's work in one lesson. */
export const LESSON: RecordType<LessonRecord> = {
  prefix: 'work:',
  schema: LessonRecord,
  merge(stored, own) {
    const latest = stored.resetAt > own.resetAt ? stored : own;
    const work = stored.resetAt === own.resetAt ? mergeWork(stored.work, own.work) : latest.work;
    return { ...latest, work, attempt: mergeAttempts(stored.attempt, own.attempt) };
  },
};

/** A lesson record's name, which follows the prefix in its key. */
export const lessonName = (pupilId: string, lesson: string): string => `${encodeURIComponent(pupilId)}:${lesson}`;

export function parseLessonKey(key: string): { pupilId: string; lesson: string } | undefined {
  const [, pupil, lesson = ''] = /^work:((?:[^:%]|%[\dA-F]{2})*):(.*)$/s.exec(key) ?? [];
  return pupil === undefined ? undefined : { pupilId: decodeURIComponent(pupil), lesson };
}

const Pupils = v.object({ v: version, all: mapOf(Pupil) });

/** The pupils who have a name, by id. */
export const PUPILS: RecordType<v.InferOutput<typeof Pupils>> = {
  prefix: 'pupils',
  schema: Pupils,
  merge: (stored, own) => ({ v: 2, all: mergeMaps(stored.all, own.all, mergePupils) }),
};

const Turn = v.object({ v: version, pupilId: v.string(), chosenAt: count });

/** Times of choice for a pupil whom nobody chose. The one who has worked outranks the one who has not. */
export const UNUSED = 0;
export const IN_USE = 1;

/** Whose turn it is. */
export const CURRENT: RecordType<v.InferOutput<typeof Turn>> = {
  prefix: 'current',
  schema: Turn,
  merge: (stored, own) => (own.chosenAt > stored.chosenAt ? own : stored),
  mustBeCurrent: true,
};

const Migrated = v.object({ v: version, hashes: mapOf(v.string()) });

/** The older releases' records that have been copied, each with a hash of its text. */
export const MIGRATED: RecordType<v.InferOutput<typeof Migrated>> = {
  prefix: 'migrated',
  schema: Migrated,
  merge: (stored, own) => ({ v: 2, hashes: new Map([...stored.hashes, ...own.hashes]) }),
};

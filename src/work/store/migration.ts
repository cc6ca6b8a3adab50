// The only file that knows what earlier releases kept in local storage. docs/saved-work.md lists their keys.
import * as v from 'valibot';
import { parseProgress } from '../entries.js';
import { hashOf, newId } from '../ids.js';
import { lessonAt, ownLesson, pathOf } from '../lesson.js';
import { NO_ATTEMPT } from '../lms/lms-attempt.js';
import { isLearnerId, unnamedPupil } from '../pupils/pupils.js';
import { fromJson, mapOf, toJson } from '../schema.js';
import { keysAfter, store, stored } from '../storage.js';
import { NO_WORK, Work } from '../work.js';
import type { RecordStore, RecordType } from './record-store.js';
import {
  CURRENT,
  EMPTY_LESSON,
  IN_USE,
  LESSON,
  lessonName,
  type LessonRecord,
  MIGRATED,
  parseLessonKey,
  PUPILS,
} from './records.js';

/** The pupil that a browser used to start with. Work from before there were pupils is hers. */
const FIRST_PUPIL = 'first';
const PUPILS_KEY = 'pupils';

const OldPupils = v.object({
  v: v.literal(1),
  current: v.string(),
  all: v.array(v.object({ id: v.string(), name: v.string(), token: v.optional(v.string()) })),
});
const OldWork = v.object({ v: v.literal(1), ...Work.entries, isOwed: v.optional(v.boolean()) });
const OldDrafts = v.object({ v: v.literal(1), drafts: mapOf(v.string()) });

interface OldRecord {
  key: string;
  pupilId: string;
  lesson: string;
  /** Undefined if the text is damaged. */
  convert(text: string): LessonRecord | undefined;
}

function progressRecord(key: string): OldRecord {
  const convert = (text: string) => {
    const entries = parseProgress(text);
    return entries && { ...EMPTY_LESSON, work: { ...NO_WORK, entries } };
  };
  return { key, pupilId: FIRST_PUPIL, lesson: lessonAt(key.slice('progress:'.length)), convert };
}

/** The key has a path with no query, and then the lab's name. A Windows path has a colon too. */
function draftsRecord(key: string): OldRecord {
  const [, path = '', lab = ''] = /^drafts:((?:\/[A-Z]:)?[^:]*):(.*)$/is.exec(key) ?? [];
  const convert = (text: string) => {
    const codes = fromJson(OldDrafts, text)?.drafts;
    if (!codes) return undefined;
    const versions = Array.from(codes, ([language, code]) => ({ language, code, at: 0 }));
    const draft = versions.length === 1 ? { versions, language: versions[0]?.language } : { versions };
    return { ...EMPTY_LESSON, work: { ...NO_WORK, drafts: new Map([[lab, draft]]) } };
  };
  return { key, pupilId: FIRST_PUPIL, lesson: lessonAt(path), convert };
}

function workRecord(key: string): OldRecord {
  const { pupilId = FIRST_PUPIL, lesson = '' } = parseLessonKey(key) ?? {};
  const convert = (text: string) => {
    const old = fromJson(OldWork, text);
    if (!old) return undefined;
    const { title, outline, entries, drafts, isOwed } = old;
    if (!isLearnerId(pupilId)) return { ...EMPTY_LESSON, work: { title, outline, entries, drafts } };
    // Of the records of several revisions of a package, the one with marks still to send counts.
    const attempt = { ...NO_ATTEMPT, entries, wasRefused: isOwed, startedAt: isOwed ? 1 : 0 };
    return { ...EMPTY_LESSON, work: { ...NO_WORK, title, outline, drafts }, attempt };
  };
  return { key, pupilId, lesson: lessonAt(lesson), convert };
}

/** In numeric order, so that a package's last revision comes last. */
const keysOf = (prefix: string) =>
  keysAfter(prefix)
    .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
    .map((rest) => prefix + rest);

const oldRecords = (): OldRecord[] => [
  ...keysOf('progress:').map(progressRecord),
  ...keysOf('drafts:').map(draftsRecord),
  ...keysOf('work:').map(workRecord),
];

/**
 * Copies each old record into the database, once. A copy and the note that it was made are saved in one transaction.
 * The old record stays, since an older page of the same site may still use it; if that changes it, it is copied again.
 */
export class Migration {
  #damaged: OldRecord[] = [];

  constructor(private records: RecordStore) {}

  run(): void {
    const old = oldRecords();
    this.#damaged = old.filter((record) => !this.#copy(record, record.key));
    if (old.length > 0 || stored(PUPILS_KEY))
      this.#once(PUPILS_KEY, stored(PUPILS_KEY) ?? '', (text) => this.#copyPupils(text));
  }

  /**
   * The first release's keys do not say all: its drafts had no learner and no query, and a page did not name its lesson.
   * So such a record goes to its lesson when that is first opened, and in an LMS to the first who may have written it.
   */
  claim(pupilId: string, lesson: string): void {
    const addresses = [lesson, ownLesson()];
    const drafts = keysOf('drafts:').map(draftsRecord);
    const marks = pupilId === FIRST_PUPIL ? keysOf('progress:').map(progressRecord) : [];
    if (pupilId !== FIRST_PUPIL && !isLearnerId(pupilId)) return;
    const fitting = [
      ...marks.filter((record) => addresses.includes(record.lesson)),
      ...drafts.filter((record) => addresses.map(pathOf).includes(record.lesson)),
    ];
    for (const record of fitting) {
      if (record.pupilId === pupilId && record.lesson === lesson) continue;
      const claimant = pupilId === FIRST_PUPIL ? lesson : 'a learner';
      this.#copy({ ...record, pupilId, lesson }, `${record.key} to ${claimant}`);
    }
  }

  isDamaged(pupilId: string, lesson: string): boolean {
    return this.#damaged.some((record) => record.pupilId === pupilId && pathOf(record.lesson) === pathOf(lesson));
  }

  #copy({ key, pupilId, lesson, convert }: OldRecord, step: string): boolean {
    return this.#once(step, stored(key) ?? '', (text) => {
      const record = convert(text);
      if (record) this.#add(LESSON, lessonName(pupilId, lesson), record);
      return !!record;
    });
  }

  /** With no list there was one pupil. With a damaged one, nobody knows whose turn it is. */
  #copyPupils(text: string): boolean {
    const old = fromJson(OldPupils, text);
    const listed = [{ id: FIRST_PUPIL, name: '', token: undefined }, ...(old?.all ?? [])];
    // Only the first pupil's id is the same in every browser.
    const firstToken = this.records.get(PUPILS)?.all.get(FIRST_PUPIL)?.token ?? newId();
    const pupils = listed.map(({ id, name, token }) => ({
      ...unnamedPupil(id),
      name,
      token: token ?? (id === FIRST_PUPIL ? firstToken : id),
    }));
    this.#add(PUPILS, '', { v: 2, all: new Map(pupils.map((pupil) => [pupil.id, pupil])) });

    const pupilId = text ? old?.current : FIRST_PUPIL;
    if (pupilId) this.#add(CURRENT, '', { v: 2, pupilId, chosenAt: IN_USE });
    return true;
  }

  /** Takes a step unless it has been taken for this text, and says whether it is done. */
  #once(step: string, text: string, take: (text: string) => boolean): boolean {
    const hashes = this.records.get(MIGRATED)?.hashes ?? new Map<string, string>();
    const hash = hashOf(text);
    if (hashes.get(step) === hash) return true;
    if (!take(text)) return false;
    this.records.set(MIGRATED, '', { v: 2, hashes: new Map(hashes).set(step, hash) });
    return true;
  }

  #add<T>(type: RecordType<T>, name: string, value: T): void {
    const known = this.records.get(type, name);
    this.records.set(type, name, known ? type.merge(known, value) : value);
  }
}

/** Erasing a pupil leaves no copy of her work or her name. */
export function eraseOldRecords(pupilId: string): void {
  for (const record of oldRecords()) if (record.pupilId === pupilId) store(record.key, null);
  const old = fromJson(OldPupils, stored(PUPILS_KEY));
  if (old?.all.some(({ id }) => id === pupilId))
    store(PUPILS_KEY, toJson({ ...old, all: old.all.filter(({ id }) => id !== pupilId) }));
}

import { newId } from '../ids.js';
import { isLearnerId, type Pupil, unnamedPupil, withTokensOf } from '../pupils/pupils.js';
import { isBegun, mergeWork, type Work } from '../work.js';
import { eraseOldRecords, Migration } from './migration.js';
import { RecordStore } from './record-store.js';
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
  UNUSED,
} from './records.js';

export type StoreTrouble = 'unsaved' | 'someUnreadable';

/** The pupils of this browser, whose turn it is, and their work. Every tab and page of a site shares them. */
export class WorkStore {
  /** Whose turn it is on this page. Empty until the store has opened. */
  currentId = '';

  #openedAt = Date.now();
  /** The pupils whose work is in memory, or on its way. */
  #loads = new Map<string, Promise<void>>();
  #records: RecordStore = new RecordStore({
    types: [LESSON, PUPILS, CURRENT, MIGRATED],
    isWanted: (key) => this.#isWanted(key),
    isErased: (key) => !!this.#named.get(parseLessonKey(key)?.pupilId ?? '')?.isErased,
    changed: () => {
      this.#followChoice();
      this.changed();
    },
  });
  readonly migration = new Migration(this.#records);

  constructor(private changed: () => void) {}

  /** Everyone with a name or some work, in the order that they came. Work that no list holds is an unnamed pupil's. */
  get pupils(): Pupil[] {
    const owners = this.#records.keys.flatMap((key) => parseLessonKey(key)?.pupilId ?? []);
    const ids = [...new Set([...this.#named.keys(), ...owners])].filter((id) => !isLearnerId(id));
    const pupils = ids.map((id) => this.pupil(id)).filter((pupil) => !pupil.isErased && !this.isBlank(pupil.id));
    return pupils.sort((one, other) => one.addedAt - other.addedAt);
  }

  get isDatabaseDown(): boolean {
    return this.#records.isDatabaseDown;
  }

  /** Resolves once it is known whose turn it is, and her work is in memory. */
  async open(): Promise<void> {
    await this.#records.sync();
    const stored = this.#records.get(CURRENT);
    this.migration.run();
    // With no record of whose turn it is, it is nobody's who has worked here.
    const nobody = { v: 2, pupilId: newId(), chosenAt: UNUSED } as const;
    if (!this.#records.get(CURRENT)) this.#records.set(CURRENT, '', nobody);
    // Another tab may be drawing a pupil too. The one that is stored first stands.
    if (this.#records.get(CURRENT) !== stored) await this.#records.sync();
    this.currentId = (this.#records.get(CURRENT) ?? nobody).pupilId;
    this.#loads.set(this.currentId, Promise.resolve());
    this.#followChoice();
  }

  /** Brings a pupil's work into memory, as it must be before it is read or changed. */
  load(pupilId: string): Promise<void> {
    const loading = this.#loads.get(pupilId) ?? this.#records.sync();
    this.#loads.set(pupilId, loading);
    return loading;
  }

  troubleWith(pupilId: string, lesson: string): StoreTrouble | undefined {
    const { hasFailed, unreadable } = this.#records;
    if (hasFailed) return 'unsaved';
    const isDamaged = unreadable.has(LESSON.prefix + lessonName(pupilId, lesson));
    return isDamaged || this.migration.isDamaged(pupilId, lesson) ? 'someUnreadable' : undefined;
  }

  pupil(id: string): Pupil {
    return this.#named.get(id) ?? unnamedPupil(id);
  }

  isBlank(pupilId: string): boolean {
    return !this.pupil(pupilId).name && this.lessonsOf(pupilId).length === 0;
  }

  /** The lessons that a pupil has begun. Her work need not be loaded. */
  lessonsOf(pupilId: string): string[] {
    const prefix = LESSON.prefix + lessonName(pupilId, '');
    const lessons = this.#records.keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    return lessons.sort().filter((lesson) => {
      const record = this.#records.get(LESSON, lessonName(pupilId, lesson));
      return !record || isBegun(record.work) || record.attempt.entries.size > 0;
    });
  }

  read(pupilId: string, lesson: string): LessonRecord {
    return this.#records.get(LESSON, lessonName(pupilId, lesson)) ?? EMPTY_LESSON;
  }

  write(pupilId: string, lesson: string, record: LessonRecord): void {
    this.#records.set(LESSON, lessonName(pupilId, lesson), record);
    if (pupilId === this.currentId && this.#records.get(CURRENT)?.chosenAt === UNUSED)
      this.#records.set(CURRENT, '', { v: 2, pupilId, chosenAt: IN_USE });
  }

  addWork(pupilId: string, lesson: string, work: Work): void {
    const record = this.read(pupilId, lesson);
    this.write(pupilId, lesson, { ...record, work: mergeWork(record.work, work) });
  }

  choose(pupilId: string): void {
    // The clock may have been put back.
    const chosenAt = Math.max(Date.now(), (this.#records.get(CURRENT)?.chosenAt ?? 0) + 1);
    this.#records.set(CURRENT, '', { v: 2, pupilId, chosenAt });
    this.currentId = pupilId;
    this.changed();
  }

  /** Adds a pupil with no work, and gives her id. */
  addPupil(name: string, token?: string): string {
    const id = this.#newPupilId();
    this.savePupil({ ...unnamedPupil(id), token: token ?? id });
    this.rename(id, name);
    return id;
  }

  rename(id: string, name: string): void {
    const pupil = this.pupil(id);
    const namedAt = Math.max(Date.now(), pupil.namedAt + 1);
    this.savePupil({ ...pupil, name, namedAt, addedAt: pupil.name ? pupil.addedAt : namedAt });
  }

  savePupil(pupil: Pupil): void {
    this.#records.set(PUPILS, '', { v: 2, all: new Map(this.#named).set(pupil.id, pupil) });
    this.changed();
  }

  /** Makes two pupils one. Where both have answered a question, the answer of the one who stays counts. */
  async join(keptId: string, otherId: string): Promise<void> {
    await Promise.all([this.load(keptId), this.load(otherId)]);
    const lessons = this.lessonsOf(otherId);
    const readable = lessons.filter((lesson) => this.read(otherId, lesson) !== EMPTY_LESSON);
    for (const lesson of readable) {
      const [kept, other] = [this.read(keptId, lesson), this.read(otherId, lesson)];
      this.write(keptId, lesson, LESSON.merge(kept, { ...other, resetAt: kept.resetAt }));
    }
    const [kept, other] = [this.pupil(keptId), this.pupil(otherId)];
    this.savePupil(withTokensOf(kept, other));
    if (!kept.name && other.name) this.rename(keptId, other.name);
    this.choose(keptId);
    // What could not be read has not been copied.
    if (readable.length === lessons.length) this.#remove(otherId);
  }

  erase(id: string): void {
    this.#remove(id);
    this.#followChoice();
    eraseOldRecords(id);
  }

  get #named(): Map<string, Pupil> {
    return this.#records.get(PUPILS)?.all ?? new Map<string, Pupil>();
  }

  /** She has nothing to load, so the page can turn to her at once. */
  #newPupilId(): string {
    const id = newId();
    this.#loads.set(id, Promise.resolve());
    return id;
  }

  #isWanted(key: string): boolean {
    const pupilId = parseLessonKey(key)?.pupilId;
    return pupilId === undefined || this.#loads.has(pupilId) || pupilId === this.#records.get(CURRENT)?.pupilId;
  }

  #remove(id: string): void {
    this.savePupil({ ...unnamedPupil(id), isErased: true });
  }

  /** A page changes pupil when a person has chosen one since it opened, and never because a record was lost. */
  #followChoice(): void {
    const turn = this.#records.get(CURRENT);
    if (!turn || !this.currentId) return;
    const isOther = turn.pupilId !== this.currentId;
    if (isOther && (turn.chosenAt >= this.#openedAt || this.isBlank(this.currentId))) this.currentId = turn.pupilId;
    // Whoever comes after an erased pupil must not fall into another's work.
    if (this.pupil(this.currentId).isErased) this.choose(this.#newPupilId());
  }
}

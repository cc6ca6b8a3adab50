import type { Draft } from './drafts.js';
import type { Entry } from './entries.js';
import { namedLesson, nameInCourse, pageLesson } from './lesson.js';
import type { Learner, LmsHost } from './lms/host.js';
import { HostedMarks, reportOf } from './lms/hosted-marks.js';
import type { HostTrouble } from './lms/lms-sync.js';
import { scormHost } from './lms/scorm/scorm.js';
import { SpliceCall } from './lms/splice.js';
import { learnerPupil, type Pupil } from './pupils/pupils.js';
import { Persistence } from './store/persistence.js';
import { EMPTY_LESSON, type LessonRecord } from './store/records.js';
import { type StoreTrouble, WorkStore } from './store/work-store.js';
import { PageVisit } from './visit.js';
import { isBegun, type Item, mergeOutlines, mergeWork, NO_WORK, type Work } from './work.js';

/** How long a quiz in a frame waits for a host that may hold its state. */
const HOST_WAIT_MS = 700;
/** How long the page waits for a database that does not answer. */
const STORE_WAIT_MS = 5000;

/** A quiz or a lab, as the page's progress sees it. */
export interface Participant {
  item: Item;
}

/**
 * One pupil's work on this page. All of it is kept in the browser, and an LMS gets the marks and answers.
 * There is only one, as an LMS knows one score and one state for a page.
 */
export class Progress {
  readonly members = new Set<Participant>();
  readonly watchers = new Set<() => void>();
  readonly store = new WorkStore(() => {
    this.hosted?.catchUp();
    this.#followPupil();
  });
  readonly persistence = new Persistence(() => this.#notify());
  /** Resolves once the saved work is on show, or has been waited for long enough. */
  readonly loaded: Promise<void>;
  isLoaded = false;
  lesson = pageLesson();
  /** How often the work on show has become another pupil's. */
  pupilChanges = 0;
  visit = new PageVisit();
  /** Set once a host's state is on show. */
  hosted?: HostedMarks;

  #pupilId = '';
  /** The pupil and the host that are on show, or are being loaded. */
  #wanted?: { id: string; host?: LmsHost; opening: Promise<void> };
  /** Holds the work in place of the store: until that has loaded, and in a preview for good. */
  #inMemory?: LessonRecord = EMPTY_LESSON;
  #host?: LmsHost;
  #call?: SpliceCall;
  #hostSearch: 'notBegun' | 'waiting' | 'over' = 'notBegun';
  #finishLoading = () => {};

  constructor() {
    this.loaded = new Promise((resolve) => {
      const deadline = setTimeout(() => this.#finishLoading(), STORE_WAIT_MS);
      this.#finishLoading = () => {
        clearTimeout(deadline);
        this.isLoaded = true;
        this.#notify();
        resolve();
      };
    });
    if (isPreviewPage()) this.#finishLoading();
    else void this.store.open().then(() => this.#followPupil());
  }

  /** False until the saved work has loaded, and while a host that may hold the state is being waited for. */
  get isReady(): boolean {
    return this.isLoaded && this.#hostSearch === 'over';
  }

  /** Whose work is on show. It stays hers until the next pupil's has loaded. */
  get pupil(): Pupil {
    const { learner } = this;
    return learner ? learnerPupil(learner) : this.store.pupil(this.#pupilId);
  }

  /** Where an LMS says who is working, nobody else can. */
  get learner(): Learner | undefined {
    return this.hosted?.host.learner;
  }

  /** In a preview nothing is kept. */
  get isPreview(): boolean {
    return !!this.#host?.isPreview || isPreviewPage();
  }

  get work(): Work {
    const { work } = this.#record;
    return this.#described(this.hosted ? { ...work, entries: this.hosted.entries } : work);
  }

  /** Why marks are not being kept, if they are not. */
  get trouble(): StoreTrouble | HostTrouble | undefined {
    if (this.hosted) return this.hosted.trouble ?? (this.hosted.isKeptByHost ? undefined : this.storeTrouble);
    return this.#call?.isRefused ? 'unsent' : this.storeTrouble;
  }

  get storeTrouble(): StoreTrouble | undefined {
    if (!this.isLoaded || this.isPreview) return undefined;
    return this.#inMemory ? 'unsaved' : this.store.troubleWith(this.#pupilId, this.lesson);
  }

  /** An LMS is untouched until an activity joins. */
  join(member: Participant): void {
    if (this.members.has(member)) return;
    // An application may have moved to another address without loading a page.
    if (this.members.size === 0 && !this.#host && this.lesson !== pageLesson()) {
      this.lesson = pageLesson();
      this.visit = new PageVisit();
      if (!this.#inMemory) this.#openLesson();
    }
    this.members.add(member);
    if (this.#hostSearch === 'notBegun') this.#findHost();
    this.#notify();
  }

  record(name: string, entry: Entry): void {
    this.visit.noteEntry(name, entry);
    this.add({ ...NO_WORK, entries: new Map([[name, entry]]) });
  }

  changeDraft(name: string, change: (draft: Draft) => Draft): void {
    this.visit.noteDraft(name);
    this.#changeWork((work) => {
      const draft = work.drafts.get(name) ?? {};
      const at = Math.max(Date.now(), (draft.at ?? 0) + 1);
      return { ...work, drafts: new Map(work.drafts).set(name, { ...change(draft), at }) };
    });
  }

  /** Takes in more work in this lesson. */
  add(more: Work): void {
    const { hosted } = this;
    this.#changeWork((work) => mergeWork(work, hosted ? { ...more, entries: NO_WORK.entries } : more));
    if (more.entries.size === 0) return;
    if (hosted) hosted.add(more.entries);
    else this.#call?.offer(reportOf(this.#items, this.work.entries));
  }

  /** Makes it a pupil's turn, and resolves once her work is on show. */
  async choose(pupilId: string): Promise<void> {
    this.store.choose(pupilId);
    await this.#wanted?.opening;
  }

  get #items(): Item[] {
    return [...this.members].map(({ item }) => item);
  }

  get #record(): LessonRecord {
    return this.#inMemory ?? this.store.read(this.#pupilId, this.lesson);
  }

  #write(changes: Partial<LessonRecord>): void {
    const record = { ...this.#record, ...changes };
    if (this.#inMemory) this.#inMemory = record;
    else this.store.write(this.#pupilId, this.lesson, record);
  }

  #changeWork(change: (work: Work) => Work): void {
    this.#write({ work: this.#described(change(this.#record.work)) });
    if (!this.isPreview) this.persistence.request();
    this.#notify();
  }

  /** An activity that has left the page stays in the outline only if it has some work. */
  #described(work: Work): Work {
    if (this.members.size === 0) return work;
    const parts = [work.entries, work.drafts, this.#record.attempt.entries];
    const worked = work.outline.filter(({ name }) => parts.some((part) => part.has(name)));
    return { ...work, title: document.title || undefined, outline: mergeOutlines(this.#items, worked) };
  }

  #notify(): void {
    for (const changed of this.watchers) changed();
  }

  #findHost(): void {
    const stopWaiting = () => {
      this.#hostSearch = 'over';
      this.#notify();
    };
    const connect = (host: LmsHost) => {
      this.#host = host;
      this.#followPupil();
      setTimeout(() => {
        this.#attachWithoutStore(host);
        stopWaiting();
      }, STORE_WAIT_MS);
    };
    this.#hostSearch = 'waiting';
    if (isPreviewPage()) return stopWaiting();
    const lms = scormHost();
    if (lms) return connect(lms);
    if (parent === window) return stopWaiting();
    this.#call = new SpliceCall({ answered: connect, refused: () => this.#notify() });
    setTimeout(() => this.#host ?? stopWaiting(), HOST_WAIT_MS);
  }

  /** Loads the work of whoever should be on show, and then opens it. */
  #followPupil(): void {
    const host = this.#host;
    const id = host?.learner ? learnerPupil(host.learner).id : this.store.currentId;
    const isNews = id !== this.#wanted?.id || host !== this.#wanted.host;
    if (this.store.currentId && isNews) {
      const opening: Promise<void> = this.store.load(id).then(() => {
        if (opening === this.#wanted?.opening) this.#open(id, host);
      });
      this.#wanted = { id, host, opening };
    }
    this.#notify();
  }

  #open(pupilId: string, host?: LmsHost): void {
    const isNewHost = host && !this.hosted;
    const carried = (this.#inMemory && this.work) ?? (isNewHost ? this.#takeVisit(host) : NO_WORK);
    if (this.#pupilId && pupilId !== this.#pupilId) {
      this.pupilChanges++;
      this.visit = new PageVisit();
    }
    this.#pupilId = pupilId;
    this.#inMemory = host?.isPreview
      ? { ...EMPTY_LESSON, work: this.store.read(pupilId, this.lesson).work }
      : undefined;

    this.#openLesson();
    if (isNewHost) this.#attach(host);
    this.hosted?.open();
    if (isBegun(carried)) this.add(carried);
    // A report that went unasked may have replaced the host's state.
    else if (isNewHost && this.#call?.hasToldUnasked) this.hosted?.deliver();
    this.#finishLoading();
  }

  #attach(host: LmsHost): HostedMarks {
    this.#hostSearch = 'over';
    this.hosted = new HostedMarks(host, {
      items: () => this.#items,
      read: () => this.#record,
      isDatabaseDown: () => this.store.isDatabaseDown,
      write: (attempt) => this.#write({ attempt }),
      changed: () => this.#notify(),
    });
    return this.hosted;
  }

  /** A database that does not answer must not keep the marks from the host. */
  #attachWithoutStore(host: LmsHost): void {
    if (this.hosted || !this.#inMemory) return;
    const { work } = this;
    this.#attach(host).open();
    if (isBegun(work)) this.add(work);
  }

  /** Takes this visit's work out of the browser's pupil's, so that the next learner at this computer does not get it. */
  #takeVisit(host: LmsHost): Work {
    const record = this.#record;
    const { own, rest } = this.visit.split(record.work, !!host.learner);
    if (isBegun(own)) this.#write({ work: rest, resetAt: Math.max(Date.now(), record.resetAt + 1) });
    return own;
  }

  #openLesson(): void {
    const learner = this.#host?.learner;
    if (!this.#inMemory && !learner?.isNew) this.store.migration.claim(this.#pupilId, this.lesson);
    if (learner && namedLesson()) this.#inheritCode();
    this.visit.atStart = this.#record.work;
  }

  /** An LMS may give a replaced package a new address. The learner's code is then under the old one, by the same name. */
  #inheritCode(): void {
    const { work } = this.#record;
    if (work.drafts.size > 0) return;
    const namesakes = this.store
      .lessonsOf(this.#pupilId)
      .filter((each) => nameInCourse(each) === nameInCourse(this.lesson));
    const { drafts } = namesakes.map((each) => this.store.read(this.#pupilId, each).work).reduce(mergeWork, NO_WORK);
    if (drafts.size > 0) this.#write({ work: { ...work, drafts } });
  }
}

/** A page such as the builder, whose quiz is there only to be looked at. */
const isPreviewPage = () => !!document.querySelector('[data-snake-preview]');

let ofPage: Progress | undefined;

export function pageProgress(): Progress {
  ofPage ??= new Progress();
  return ofPage;
}

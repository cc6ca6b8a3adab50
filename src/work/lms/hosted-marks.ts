import { whenParsed } from '../../ui/controllers/connection.js';
import { type Entries, merge } from '../entries.js';
import type { LessonRecord } from '../store/records.js';
import { isFinished, type Item, standingIn } from '../work.js';
import type { LmsHost, ScoreReport } from './host.js';
import {
  decided,
  includes,
  isPending,
  type LmsAttempt,
  reconcile,
  separateAttempt,
  withConfirmed,
} from './lms-attempt.js';
import { type HostTrouble, LmsSync } from './lms-sync.js';

interface Page {
  items(): Item[];
  read(): LessonRecord;
  /** Whether the database may hold more than `read` gives. */
  isDatabaseDown(): boolean;
  write(attempt: LmsAttempt): void;
  changed(): void;
}

export function reportOf(items: Item[], entries: Entries): Omit<ScoreReport, 'mayReplaceState'> {
  const { right, answered, worth } = standingIn(items, entries);
  const isBegun = answered > 0;
  return { entries, score: isBegun ? right / worth : undefined, isComplete: isBegun && answered === worth };
}

/** A page's marks inside a learning platform: those that the platform holds, and those that are pending. */
export class HostedMarks {
  #sync: LmsSync;
  /** The marks that were last sent. */
  #sent?: Entries;

  constructor(
    readonly host: LmsHost,
    private page: Page,
  ) {
    this.#sync = new LmsSync(host, {
      report: () => reportOf(page.items(), this.entries),
      opened: (held) => this.#reconcile(held),
      shown: (held) => {
        if (isPending(this.#attempt)) page.write(withConfirmed(this.#attempt, held));
        page.changed();
      },
      tried: (isRefused = this.#attempt.wasRefused) => {
        if (!isRefused !== !this.#attempt.wasRefused) page.write({ ...this.#attempt, wasRefused: isRefused });
        page.changed();
      },
    });
  }

  get entries(): Entries {
    return merge(this.#sync.held, this.#attempt.entries);
  }

  get trouble(): HostTrouble | undefined {
    return this.#sync.trouble;
  }

  /** False until the host has shown some state, which one that keeps none never does. */
  get isKeptByHost(): boolean {
    return this.host.launch !== 'only' || this.#sync.held.size > 0;
  }

  /** Whether the browser has marks that the host lacks, and only the pupil knows if they are of this attempt. */
  get hasUndecided(): boolean {
    const { entries } = this;
    return [...this.#attempt.undecided].some(
      ([name, { marks }]) => marks.length > (entries.get(name)?.marks.length ?? 0),
    );
  }

  /** To be called whenever a pupil's record has been opened. */
  open(): void {
    this.#sent = undefined;
    if (this.#sync.hasOpened) return this.#reconcile(this.#sync.held);
    this.#sync.fetch();
  }

  add(entries: Entries): void {
    this.page.write({ ...this.#attempt, entries: merge(this.#attempt.entries, entries) });
    this.deliver();
  }

  deliver(): void {
    this.#sent = this.entries;
    this.#sync.deliver();
  }

  /** A report replaces the host's state, so one that lacked another tab's marks is sent again with them. */
  catchUp(): void {
    if (this.#sent && !includes(this.#sent, this.entries)) this.deliver();
  }

  decide(shouldSend: boolean): void {
    const { undecided } = this.#attempt;
    this.page.write(decided(this.#attempt));
    if (shouldSend) this.add(undecided);
    this.page.changed();
  }

  get #attempt(): LmsAttempt {
    return this.page.read().attempt;
  }

  #reconcile(held: Entries): void {
    const { startedAt, entries } = this.#attempt;
    const isUnknown = this.page.isDatabaseDown() && startedAt === 0 && entries.size === 0;
    if (isUnknown && this.host.launch !== 'only') this.page.write(separateAttempt(this.host));
    const { work, attempt } = this.page.read();
    if (held.size + attempt.entries.size + attempt.confirmed.size === 0) return;
    const next = reconcile(attempt, held, this.host, isFinished({ ...work, entries: attempt.entries }));
    this.page.write(next);
    // Even where the state arrived, the score may not have. It needs every activity to have joined.
    const isOwed = next.entries.size > 0 && (isPending(attempt) || isPending(next));
    if (isOwed && this.host.learner) whenParsed(() => setTimeout(() => this.deliver()));
  }
}

import { type Entries, type Entry, merge } from './entries.js';
import { NO_WORK, type Work } from './work.js';

/** `now`, with each of `names` as it was `before`. */
function reverted<T>(now: Map<string, T>, before: Map<string, T>, names: Set<string>): Map<string, T> {
  return new Map([
    ...[...now].filter(([name]) => !names.has(name)),
    ...[...before].filter(([name]) => names.has(name)),
  ]);
}

/**
 * What has been done since this page opened a pupil's work. What the browser held before may be someone else's, so
 * only this goes to a host that answers late.
 */
export class PageVisit {
  atStart = NO_WORK;
  /** The activity that was last given a mark. */
  lastMarked?: string;
  #entries: Entries = new Map();
  #drafted = new Set<string>();

  /** An answer that follows on from an earlier visit's is left out, since its entry holds that visit's marks. */
  noteEntry(name: string, entry: Entry): void {
    this.lastMarked = name;
    const ownMarks = this.#entries.get(name)?.marks.length ?? 0;
    if ((entry.answers?.[0]?.offset ?? 0) <= ownMarks) this.#entries = merge(this.#entries, new Map([[name, entry]]));
  }

  noteDraft(name: string): void {
    this.#drafted.add(name);
  }

  /** Parts the pupil's work into this visit's and the rest. Code is part of this visit's only `withDrafts`. */
  split(work: Work, withDrafts: boolean): { own: Work; rest: Work } {
    const drafted = withDrafts ? this.#drafted : new Set<string>();
    const drafts = new Map([...work.drafts].filter(([name]) => drafted.has(name)));
    return {
      own: { ...NO_WORK, entries: this.#entries, drafts },
      rest: {
        ...work,
        entries: reverted(work.entries, this.atStart.entries, new Set(this.#entries.keys())),
        drafts: reverted(work.drafts, this.atStart.drafts, drafted),
      },
    };
  }
}

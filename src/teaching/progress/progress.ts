import { formatProgress, merge, parseProgress, type Entries, type Entry } from './format.js';
import { localKeeper, type Keeper } from './keeper.js';
import { scormKeeper } from './scorm.js';
import { askSpliceHost, tellSpliceHost } from './splice.js';

const SPLICE_WAIT_MS = 700;

export type Trouble = 'unreadable' | 'unsaved';

/** A quiz or a lab, as the page's progress sees it. */
export interface Member {
  name: string;
  /** How many marks it can earn towards the page's score; 0 for practice. */
  worth: number;
  changed(): void;
}

export const rightIn = (marks: string): number => marks.replace(/0/g, '').length;

/** The progress of everything on the page. An LMS knows one score and one state for a page, so there is one of these. */
export class Progress {
  /** False while a host that may hold the state is being waited for. */
  isReady = false;
  trouble?: Trouble;
  readonly members = new Set<Member>();
  #entries: Entries = new Map();
  #keeper: Keeper;
  #isScorm: boolean;
  #hasReported = false;

  constructor() {
    const scorm = scormKeeper();
    this.#isScorm = !!scorm;
    this.#keeper = scorm ?? localKeeper();
    if (scorm || parent === window) {
      this.#load();
      return;
    }
    const wait = setTimeout(() => this.#load(), SPLICE_WAIT_MS);
    askSpliceHost((keeper) => {
      clearTimeout(wait);
      this.#keeper = keeper;
      // What this browser held may be another pupil's; only what was answered just now goes to the host.
      if (!this.#hasReported) this.#entries = new Map();
      this.#load();
      if (this.#hasReported) this.#report();
    });
  }

  get canClear(): boolean {
    return !!this.#keeper.clear && !this.trouble;
  }

  entryOf(name: string): Entry | undefined {
    return this.#entries.get(name);
  }

  /** Saves at once, so that closing the tab loses nothing. */
  save(name: string, entry: Entry): void {
    this.#entries = merge(this.#entries, new Map([[name, entry]]));
    this.#load();
    this.#report();
  }

  /** Makes way for the next pupil at a shared computer. */
  clear(): void {
    this.#keeper.clear?.();
    this.#entries = new Map();
    this.#load();
  }

  #load(): void {
    try {
      const saved = parseProgress(this.#keeper.read());
      this.trouble = saved ? undefined : 'unreadable';
      if (saved) this.#entries = merge(saved, this.#entries);
    } catch {
      this.trouble = 'unsaved';
    }
    this.isReady = true;
    for (const member of this.members) member.changed();
  }

  #report(): void {
    const scored = [...this.members].map(({ name, worth }) => ({ worth, marks: this.entryOf(name)?.marks.slice(0, worth) ?? '' }));
    const worth = scored.reduce((sum, member) => sum + member.worth, 0);
    const score = worth > 0 ? rightIn(scored.map(({ marks }) => marks).join('')) / worth : undefined;
    // What could not be read is never overwritten.
    const state = this.trouble === 'unreadable' ? undefined : formatProgress(this.#entries);
    this.#hasReported = true;
    try {
      this.#keeper.write({ score, isComplete: worth > 0 && scored.every(({ worth, marks }) => marks.length === worth), state: this.trouble ? undefined : state });
    } catch {
      this.trouble ??= 'unsaved';
    }
    // A SPLICE report replaces the host's state, even when it carries none.
    if (!this.#isScorm && (state || this.#keeper.clear)) tellSpliceHost(score ?? 0, state);
  }
}

import { formatProgress, merge, parseProgress, type Entries, type Entry } from './format.js';
import { localKeeper, type Keeper } from './keeper.js';
import { scormKeeper } from './scorm.js';
import { askSpliceHost } from './splice.js';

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

/** The progress of everything on the page. There is only one, as an LMS knows one score and one state for a page. */
export class Progress {
  /** False while a host that may hold the state is being waited for. */
  isReady = false;
  readonly members = new Set<Member>();
  #keeper: Keeper;
  /** What the keeper held when it was last read or written, and what it has yet to take. */
  #kept: Entries = new Map();
  #unsaved: Entries = new Map();
  #readTrouble?: Trouble;
  /** While the page round this frame has not answered: how to report to it, and what was answered meanwhile. */
  #silentHost?: { tell(state: string, score?: number): void; answered: Entries };

  constructor() {
    const scorm = scormKeeper();
    this.#keeper = scorm ?? localKeeper();
    // Another tab has saved or cleared something.
    addEventListener('storage', () => this.isReady && this.#load());
    if (scorm || parent === window) this.#load();
    else this.#waitForHost();
  }

  get trouble(): Trouble | undefined {
    return this.#readTrouble ?? (this.#unsaved.size > 0 ? 'unsaved' : undefined);
  }

  get canClear(): boolean {
    return !!this.#keeper.clear && !this.trouble;
  }

  entryOf(name: string): Entry | undefined {
    return this.#entries.get(name);
  }

  /** Saves at once, so that closing the tab loses nothing. */
  save(name: string, entry: Entry): void {
    this.#unsaved = merge(this.#unsaved, new Map([[name, entry]]));
    this.#load();
    this.#silentHost?.answered.set(name, this.entryOf(name) ?? entry);
    this.#report();
  }

  /** Makes way for the next pupil at a shared computer. */
  clear(): void {
    this.#keeper.clear?.();
    this.#silentHost?.answered.clear();
    this.#load();
  }

  get #entries(): Entries {
    return merge(this.#kept, this.#unsaved);
  }

  #waitForHost(): void {
    const wait = setTimeout(() => this.#load(), SPLICE_WAIT_MS);
    const answered: Entries = new Map();
    const tell = askSpliceHost((keeper) => {
      clearTimeout(wait);
      this.#keeper = keeper;
      this.#silentHost = undefined;
      // What this browser held may be another pupil's; only what was worked on just now goes to the host.
      this.#kept = new Map();
      this.#unsaved = answered;
      this.#load();
      if (answered.size > 0) this.#report();
    });
    this.#silentHost = { tell, answered };
  }

  #load(): void {
    try {
      const saved = parseProgress(this.#keeper.read());
      this.#readTrouble = saved ? undefined : 'unreadable';
      this.#kept = saved ?? this.#kept;
    } catch {
      this.#readTrouble = 'unsaved';
    }
    this.isReady = true;
    for (const member of this.members) member.changed();
  }

  #report(): void {
    const entries = this.#entries;
    const members = [...this.members];
    const marks = members.map(({ name, worth }) => entries.get(name)?.marks.slice(0, worth) ?? '').join('');
    const worth = members.reduce((sum, member) => sum + member.worth, 0);
    const score = worth > 0 ? rightIn(marks) / worth : undefined;
    // What could not be read is never overwritten.
    const state = this.#readTrouble ? undefined : formatProgress(entries);
    this.#silentHost?.tell(formatProgress(entries), score);
    try {
      this.#keeper.write({ score, isComplete: worth > 0 && marks.length === worth, state });
      if (!state) return;
      this.#kept = entries;
      this.#unsaved = new Map();
    } catch {
      // It stays unsaved, which shows the notice, and goes along with the next answer.
    }
  }
}

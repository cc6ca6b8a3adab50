import type { Entries } from '../entries.js';

export interface ScoreReport {
  /** From 0 to 1; absent until something that is scored has been answered. */
  score?: number;
  isComplete: boolean;
  entries: Entries;
  /** False where the host's own state could not be read, and so must be left alone. */
  mayReplaceState: boolean;
}

export interface Learner {
  id: string;
  name: string;
  /** Whether this is known to be her first visit to the lesson. */
  isNew: boolean;
}

/** A learning platform that keeps a page's marks. */
export interface LmsHost {
  /** Absent if the host does not say who is working. */
  learner?: Learner;
  /** In a preview, or a visit for no credit, nothing is recorded. */
  isPreview?: boolean;
  /** Whether the host says that this visit goes on with an attempt. `only` is for a host that has no attempts. */
  launch: 'resumed' | 'unknown' | 'only';
  /** For a host that can show its state again during a visit. `read` then gives that. */
  watchState?(shown: () => void): void;
  /** @throws if the host does not answer. */
  read(): unknown;
  /** @throws if the host did not take everything. */
  write(report: ScoreReport): void;
}

/** A refusal that trying again straight away will not fix. */
export class LmsError extends Error {
  constructor(readonly trouble: 'ended' | 'overfull' | 'offline') {
    super(trouble);
  }
}

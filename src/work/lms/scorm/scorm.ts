import { type Entries, parseProgress } from '../../entries.js';
import { doAll, tryCall } from '../../errors.js';
import type { Learner, LmsHost, ScoreReport } from '../host.js';
import { clockText, Lms } from './api.js';
import { Interactions } from './interactions.js';
import { suspendData } from './suspend-data.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

/** The SCORM 1.2 LMS that launched this page, if there is one. */
export function scormHost(): LmsHost | undefined {
  const lms = Lms.open();
  return lms && new ScormHost(lms);
}

class ScormHost implements LmsHost {
  readonly learner?: Learner;
  readonly isPreview: boolean;
  readonly launch: LmsHost['launch'];
  #mode: string;
  #interactions: Interactions;
  #atLaunch?: Entries;
  #startedAt = Date.now();
  /** The score that this visit has sent while the lesson was incomplete. */
  #earlyScore?: number;

  constructor(private lms: Lms) {
    this.#interactions = new Interactions(lms);
    this.#mode = this.#core('lesson_mode');
    this.isPreview = this.#mode === 'browse' || this.#mode === 'review' || this.#core('credit') === 'no-credit';
    this.launch = this.#core('entry') === 'resume' ? 'resumed' : 'unknown';
    const id = this.#core('student_id');
    if (id) this.learner = { id, name: this.#core('student_name'), isNew: this.#isUntouched };

    addEventListener('pagehide', ({ persisted }) => this.#leave(persisted));
    // Left at "not attempted", some systems would count a lesson as done when it is merely closed.
    if (!this.isPreview) tryCall(() => doAll([() => this.#setStatus(false), () => lms.commit()]));
  }

  read(): string {
    const state = this.lms.get('cmi.suspend_data');
    this.#atLaunch ??= parseProgress(state) ?? new Map();
    return state;
  }

  write({ score, isComplete, entries, mayReplaceState }: ScoreReport): void {
    const { lms } = this;
    doAll([
      () => mayReplaceState && lms.set('cmi.suspend_data', suspendData(entries)),
      () => this.#atLaunch && this.#interactions.tell(entries, this.#atLaunch),
      () => score !== undefined && this.#setScore(Math.round(score * 100), isComplete),
      () => this.#setStatus(isComplete),
      () => lms.commit(),
    ]);
  }

  get #isUntouched(): boolean {
    return this.#core('lesson_status') === 'not attempted' && this.launch !== 'resumed';
  }

  /** Empty if the LMS does not have it. */
  #core(name: string): string {
    return tryCall(() => this.lms.get(`cmi.core.${name}`)) ?? '';
  }

  /** A lesson that has been finished stays so, and is not suspended. */
  #setStatus(isComplete: boolean): void {
    const { lms } = this;
    const wasFinished = /^(completed|passed|failed)$/.test(lms.get(STATUS));
    if (!wasFinished) lms.set(STATUS, isComplete ? 'completed' : 'incomplete');
    lms.set('cmi.core.exit', wasFinished || isComplete ? '' : 'suspend');
  }

  /** A score is never lowered. */
  #setScore(raw: number, isFinal: boolean): void {
    const { lms } = this;
    if (raw < Number(lms.get(SCORE))) return;
    lms.set(SCORE, String(raw));
    // It may have been lost unnoticed, and a finished lesson may never be launched for credit again.
    if (isFinal && raw === this.#earlyScore) lms.markChanged([SCORE]);
    this.#earlyScore = isFinal ? undefined : raw;
    // An LMS need not know these two.
    tryCall(() => lms.set('cmi.core.score.min', '0'));
    tryCall(() => lms.set('cmi.core.score.max', '100'));
  }

  /** A page that goes into the browser's cache may come back, and a finished visit cannot be opened again. */
  #leave(mayReturn: boolean): void {
    const { lms } = this;
    const seconds = Math.max(0, Date.now() - this.#startedAt) / 1000;
    if (!this.isPreview) tryCall(() => lms.set('cmi.core.session_time', clockText(seconds)));
    // Or else the LMS would take the finish for a completion.
    if (this.#mode === 'browse' && this.#isUntouched) tryCall(() => lms.set(STATUS, 'browsed'));
    tryCall(() => lms.commit());
    if (!mayReturn) lms.finish();
  }
}

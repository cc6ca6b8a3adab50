import type { Say } from '../../i18n/say.js';
import type { LabKey } from '../../i18n/voices.js';
import { at } from '../../structures/checked.js';
import { FAR_SLOT, type Datum, type Reply } from './sandbox/protocol.js';
import type { Check, Trial } from './trials.js';

/** A ring that doubles moves its items a few times. One that does so this often moves them as a habit. */
const MOST_SLIDES = 5;
/** Room for a spare slot, or for a length rounded up to a power of two. */
const slotLimit = (capacity: number) => Math.max(16, 2 * capacity);

/** What went wrong, and the hint that fits it. */
export interface Finding {
  what: LabKey;
  hint?: LabKey;
  details?: Record<string, unknown>;
  lineno?: number;
}

/** A trial, with the replies that it got. */
export interface Attempt {
  trial: Trial;
  replies: Reply[];
}

export const callText = ({ call: [name, value] }: Check): string =>
  `${name === 'new' ? 'Queue' : name}(${value === undefined ? '' : JSON.stringify(value)})`;

export function datumText(datum: Datum, nothing: string): string {
  if (datum === null) return nothing;
  return typeof datum === 'object' ? datum.repr : JSON.stringify(datum);
}

/** The public array that holds the items; failing that, the first. */
export function arrayIn({ publics }: Reply, held: string[]): [string, Datum[]] | undefined {
  const arrays = publics.filter((field): field is [string, Datum[]] => Array.isArray(field[1]));
  return arrays.find(([, values]) => held.some((item) => values.includes(item))) ?? arrays[0];
}

/** The attempt's latest call, with what led up to it. */
function caseOf({ trial: { capacity, checks }, replies }: Attempt) {
  const latest = replies.length - 1;
  const earlier = (name: string) => checks.slice(0, latest).filter(({ call }) => call[0] === name);
  const taken = earlier('dequeue').flatMap(({ wanted }) => wanted ?? []);
  return {
    ...at(checks, latest),
    ...at(replies, latest),
    capacity,
    taken,
    given: earlier('enqueue').map(({ call }) => call[1]),
    previous: checks[latest - 1],
  };
}
type Case = ReturnType<typeof caseOf>;

function sizeHint({ gave, held, previous, capacity, given }: Case): LabKey {
  const [after] = previous?.call ?? [];
  if (typeof gave !== 'number') return 'hintNumber';
  if (after === 'new') return gave >= capacity - 1 ? 'hintLength' : 'hintStart';
  if (after === 'dequeue' && previous?.wanted === null) return 'hintEmpty';
  if (after === 'enqueue' && held.length === capacity - 1 && gave >= 0 && gave < held.length) return 'hintRoom';
  if (gave < 0 || given.length >= capacity - 1) return 'hintWrappedSize';
  return after === 'enqueue' ? 'hintCountIn' : 'hintCountOut';
}

function dequeueHint({ gave, held, taken, capacity }: Case): LabKey {
  if (taken.length > 0 && gave === taken.at(-1)) return 'hintRepeat';
  if (taken.length >= capacity - 1) return 'hintWrap';
  if (gave === held.at(-1)) return 'hintNewest';
  if (gave === held[0]) return 'hintSkipped';
  return held.includes(gave as string) ? 'hintOrder' : 'hintNothing';
}

function errorHint(repr: string, { call, held, given, capacity }: Case): LabKey | undefined {
  if (/^(Syntax|Indentation)Error/.test(repr)) return 'hintSyntax';
  if (/^(Reference|Name|Attribute)Error/.test(repr)) return 'hintName';
  if (/^IndexError/.test(repr) && call[0] !== 'new' && given.length === 0) return 'hintAllocate';
  if (call[0] === 'enqueue' && held.length === capacity - 1) return 'hintRoom';
  return /^IndexError/.test(repr) && given.length >= capacity - 1 ? 'hintWrap' : undefined;
}

/** Whether the answers, right as they are, come from something other than a ring. */
function shapeFinding({ trial: { capacity, checks }, replies }: Attempt): Finding | undefined {
  const latest = replies.length - 1;
  const slotOf = (index: number, item: string) =>
    arrayIn(at(replies, index), at(checks, index).held)?.[1].indexOf(item) ?? -1;
  const { held, call } = at(checks, latest);
  if (call[0] === 'size' || call[0] === 'new') return undefined;
  const farthest = Math.max(-1, ...held.map((item) => slotOf(latest, item)));
  const slot = farthest < 0 && at(replies, latest).sign === 'far' ? FAR_SLOT : farthest;
  if (slot >= slotLimit(capacity)) return { what: 'foundGrowth', hint: 'hintGrowth', details: { slot, capacity } };

  const slides = replies.filter(({ sign }, index) => {
    const kept = at(checks, index).held.find((item) => checks[index - 1]?.held.includes(item));
    if (!kept || slotOf(index, kept) < 0) return sign === 'slid';
    // A stale copy of a cell may lie in an earlier slot, so the question is whether the item has left all of its old ones.
    const arrayAfter = (each: number) => arrayIn(at(replies, each), [kept])?.[1] ?? [];
    const after = arrayAfter(index);
    return !arrayAfter(index - 1).some((value, place) => value === kept && after[place] === kept);
  });
  return slides.length > MOST_SLIDES ? { what: 'foundSliding', hint: 'hintSliding' } : undefined;
}

function findingIn(attempt: Attempt): Finding | undefined {
  const now = caseOf(attempt);
  const {
    call: [name],
    gave,
    wanted,
    threw,
    lacks,
    given,
  } = now;
  if (lacks === 'Queue') return { what: 'foundNoClass' };
  if (lacks) {
    const isHidden = now.publics.some(([field]) => field === lacks);
    return { what: 'foundNoMethod', hint: isHidden ? 'hintShadow' : undefined, details: { name: lacks } };
  }
  // An empty queue may throw, or return anything that is not an item.
  if (name === 'dequeue' && wanted === null) {
    return given.includes(gave as string) ? { what: 'foundWrong', hint: 'hintEmpty' } : undefined;
  }
  if (threw) {
    return {
      what: threw.lineno ? 'foundErrorAt' : 'foundError',
      hint: errorHint(threw.repr, now),
      details: { error: threw.repr },
      lineno: threw.lineno,
    };
  }
  if (wanted !== null && gave !== wanted)
    return { what: 'foundWrong', hint: name === 'size' ? sizeHint(now) : dequeueHint(now) };
  return shapeFinding(attempt);
}

/** Takes the replies to the trials' calls, in order, up to the first that is wrong. */
export class Judge {
  readonly attempts: Attempt[] = [];
  finding?: Finding;

  constructor(private trials: Trial[]) {}

  /** Says whether another reply is wanted. */
  hear(reply: Reply): boolean {
    const isOver = ({ trial, replies }: Attempt) => replies.length === trial.checks.length;
    if (this.attempts.every(isOver)) this.attempts.push({ trial: at(this.trials, this.attempts.length), replies: [] });
    const attempt = at(this.attempts, this.attempts.length - 1);
    attempt.replies.push(reply);
    this.finding = findingIn(attempt);
    return !this.finding && !(isOver(attempt) && this.attempts.length === this.trials.length);
  }

  /** The next call never came back. */
  giveUp(): void {
    this.hear({ gave: null, publics: this.attempts.at(-1)?.replies.at(-1)?.publics ?? [] });
    this.finding = { what: 'foundEndless', hint: 'hintEndless' };
  }

  /** What happened and, if there is one, the hint. */
  verdict(t: Say<LabKey>, nothing: string): string[] {
    const { finding, attempts } = this;
    if (!finding) return [t('passedAll', { n: attempts.reduce((sum, { replies }) => sum + replies.length, 0) })];
    const now = caseOf(at(attempts, attempts.length - 1));
    const words = {
      ...finding.details,
      lineno: finding.lineno,
      call:
        now.call[0] === 'size' && now.previous
          ? t('callAfter', { call: callText(now), previous: callText(now.previous) })
          : callText(now),
      wanted: datumText(now.wanted, nothing),
      gave: datumText(now.gave, nothing),
      capacity: now.capacity,
      most: now.capacity - 1,
      nothing,
    };
    return [finding.what, finding.hint].flatMap((key) => (key ? t(key, words) : []));
  }
}

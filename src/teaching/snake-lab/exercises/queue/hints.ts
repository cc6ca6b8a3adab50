// From a queue's wrong answer to its cause. Each hint wants an answer that only that cause would give.
import type { LabKey } from '../../../../i18n/voices.js';
import { at } from '../../../../structures/checked.js';
import { hint } from '../../hints/hint.js';
import { slipHint } from '../../hints/slips.js';
import { sightingsOf, type Source } from '../../hints/source.js';
import type { Hint } from '../../judging/finding.js';
import { LANGUAGES } from '../../runtimes/languages.js';
import { arraysIn, ringIn, type Life, type Method } from './record.js';

/** The latest call, with what led up to it. */
function caseOf(life: Life) {
  const { checks, capacity } = life;
  const now = at(checks, checks.length - 1);
  const earlier = (method: Method) => checks.slice(0, -1).filter((check) => check.method === method);
  const lengthAt = (place: number) => ringIn(checks.at(place) ?? now, life)?.[1].length;
  const given = earlier('enqueue').map(({ item }) => item);
  const heldBefore = checks.at(now.method === 'size' ? -3 : -2)?.held ?? [];
  const taken = earlier('dequeue')
    .map(({ gave }) => gave)
    .filter((gave) => given.includes(gave as string));
  const arrays = arraysIn(now, life);
  const opening = at(checks, 0).fields;
  const startsBeforeSlots = opening.some(([, value]) => value === -1);
  const [firstEnqueue] = earlier('enqueue');
  const firstSlots = firstEnqueue && ringIn(firstEnqueue, life)?.[1];
  return {
    ...now,
    capacity,
    given,
    taken,
    heldBefore,
    previous: checks.at(-2)?.method,
    hasLostNewest: arrays.length > 0 && !arrays.some(([, values]) => values.includes(given.at(-1) ?? '')),
    startsBeforeSlots,
    startsAsLastCount: startsBeforeSlots && opening.some(([name, value]) => /count/i.test(name) && value === 0),
    hasMissedSlotZero: !!firstSlots && firstSlots[0] !== firstEnqueue.item,
    firstLength: lengthAt(0),
    length: lengthAt(-1),
    hasLapped: given.length >= capacity - 1,
  };
}
type Case = ReturnType<typeof caseOf>;

function sizeCause(now: Case): LabKey | undefined {
  const { gave, held, heldBefore, previous, capacity, firstLength, hasLapped, startsAsLastCount } = now;
  const slots = firstLength || capacity;
  const isUnchanged = gave === heldBefore.length;
  if (typeof gave !== 'number') return 'hintNumber';
  // Her −1 is no stray one.
  if (previous === 'Queue' && startsAsLastCount && (gave === -1 || gave === slots - 1)) return 'hintUseCount';
  if (previous === 'Queue') return gave === slots ? 'hintLength' : 'hintStart';
  if (previous === 'dequeue' && heldBefore.length === 0) return 'hintEmpty';
  if (held.length === 1 && !hasLapped && !isUnchanged && (gave === -1 || gave === slots - 1)) return 'hintReversed';
  if (hasLapped && gave === held.length - slots) return 'hintWrappedSize';
  if (hasLapped && gave === held.length + slots) return 'hintWrap';
  if (previous === 'enqueue' && held.length === capacity - 1 && (isUnchanged || gave === 0)) return 'hintRoom';
  if (hasLapped && gave === slots - held.length) return 'hintWrappedSize';
  if (!isUnchanged) return undefined;
  return previous === 'enqueue' ? 'hintCountIn' : 'hintCountOut';
}

function dequeueCause(now: Case): LabKey | undefined {
  const { gave, held, heldBefore, taken, capacity, startsBeforeSlots, hasMissedSlotZero } = now;
  if (heldBefore.length === 0) return 'hintEmpty';
  if (taken.length === 1 && gave === taken[0]) return 'hintRepeat';
  if (taken.length >= capacity - 1) return 'hintWrap';
  if (taken.length > 0) return undefined;
  if (startsBeforeSlots && hasMissedSlotZero) return 'hintMoveFirst';
  if (gave === held.at(-1)) return 'hintNewest';
  if (gave === held[0]) return 'hintSkipped';
  return held.includes(gave as string) ? undefined : 'hintNothing';
}

function errorCause(now: Case): LabKey | undefined {
  const { threw, method, held, given, capacity, firstLength, hasLapped, startsBeforeSlots } = now;
  const isPastEnd = /index out of range/.test(threw?.message ?? '');
  if (isPastEnd && given.length === 0 && firstLength === 0)
    return threw?.type === 'Crash' ? 'hintResize' : 'hintAllocate';
  if (isPastEnd && given.length === 0 && method === 'enqueue' && startsBeforeSlots) return 'hintMoveFirst';
  if (isPastEnd) return hasLapped ? 'hintWrap' : undefined;
  return method === 'enqueue' && held.length === capacity - 1 ? 'hintRoom' : undefined;
}

function causeIn(now: Case): LabKey | undefined {
  const { length = 0, firstLength = 0, capacity, heldBefore, held } = now;
  const most = Math.max(held.length, heldBefore.length);
  if (length < firstLength) return 'hintShrinks';
  if (firstLength > 0 && firstLength < capacity - 1 && length === firstLength && most >= length) return 'hintCapacity';
  if (now.threw) return errorCause(now);
  return now.method === 'size' ? sizeCause(now) : dequeueCause(now);
}

/** `kk + 1 % n`, which is `kk + 1`. It does no harm before the first wrap. */
export const precedenceHint = (source: Source): Hint | undefined =>
  slipHint('hintPrecedence', /[\w.\]]+\s*\+\s*1\s*%\s*[\w.]+/, source);

/** In JavaScript, the remainder by an array is NaN, and no error. */
function remainderHint({ fields }: Case, source: Source): Hint | undefined {
  const arrays = fields.filter(([name, held]) => Array.isArray(held) && /^\w+$/.test(name)).map(([name]) => name);
  if (arrays.length === 0) return undefined;
  return slipHint('hintLengthOf', RegExp(`%=?\\s*this\\.(${arrays.join('|')})(?![.[\\w])`), source);
}

/** The hint for the latest call of this life, which was wrong. */
export function queueHint(life: Life, source: Source): Hint | undefined {
  const now = caseOf(life);
  const { capacity } = now;
  const slip = remainderHint(now, source) ?? (now.hasLapped ? precedenceHint(source) : undefined);
  const cause = causeIn(now);
  // The starting code stores nothing either, but has no test for a full queue.
  const isRefusal = cause === 'hintCountIn' && now.hasLostNewest && sightingsOf(/\bif\b/, source).length > 0;
  if (!slip && isRefusal) return hint('hintNotStored');
  return slip ?? (cause && hint(cause, { capacity, most: capacity - 1, ...LANGUAGES[source.language].words }));
}

/** The same, once the queue has been offered more than capacity − 1 items. It has passed every other trial by then. */
export function fullHint(life: Life): Hint {
  const { method, gave, heldBefore, capacity } = caseOf(life);
  const seemsEmpty = method === 'size' ? gave === 0 : heldBefore.length === capacity && gave === null;
  return hint(seemsEmpty ? 'hintEqualPointers' : 'hintFull');
}

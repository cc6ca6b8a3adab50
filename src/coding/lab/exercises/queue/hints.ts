// From a queue's wrong answer to its cause. Each hint wants an answer that only that cause would give.
import { at } from '../../../../core/structures/checked.js';
import type { LabKey } from '../../../../i18n/messages/lab.js';
import { LANGUAGE_INFO } from '../../../../runtimes/languages.js';
import type { Hint } from '../../grading/test-failure.js';
import { hint } from '../../hints/hint.js';
import { matchesOf, type PupilSource } from '../../hints/source.js';
import { arraysIn, type CallHistory, type Method, type QueueCall, ringIn } from './call-history.js';
import { queueSlip, writesBeforeMoving } from './common-mistakes.js';

/** What a negative `int` gains when C++ makes it unsigned. */
const UNSIGNED_RANGE = 2 ** 32;

/** The latest call, with what led up to it. */
function caseOf(history: CallHistory, source: PupilSource) {
  const { calls, capacity } = history;
  const now = at(calls, calls.length - 1);
  const earlier = (method: Method) => calls.slice(0, -1).filter((check) => check.method === method);
  const lengthAt = (place: number) => ringIn(calls.at(place) ?? now, history)?.[1].length;
  const given = earlier('enqueue').map(({ item }) => item);
  const heldBefore = calls.at(now.method === 'size' ? -3 : -2)?.held ?? [];
  const taken = earlier('dequeue')
    .map(({ gave }) => gave)
    .filter((gave) => given.includes(gave as string));
  const arrays = arraysIn(now, history);
  const opening = at(calls, 0).fields;
  const startingBeforeSlots = opening.filter(([, value]) => value === -1).map(([name]) => name);
  const [firstEnqueue] = earlier('enqueue');
  const firstSlots = firstEnqueue && ringIn(firstEnqueue, history)?.[1];
  const [firstLength, length] = [lengthAt(0), lengthAt(-1)];
  const slots = ringIn(now, history)?.[1] ?? [];
  const end = firstLength || capacity;
  const hasMovedPastEnd = ([name, value]: QueueCall['fields'][number]) =>
    typeof value === 'number' && value >= end && opening.some(([each, first]) => each === name && first !== value);
  const hasGrownEachTime = length === (firstLength ?? 0) + given.length && length > end;
  return {
    ...now,
    capacity,
    given,
    taken,
    heldBefore,
    firstLength,
    length,
    language: source.language,
    previous: calls.at(-2)?.method,
    hasLostNewest: arrays.length > 0 && !arrays.some(([, values]) => values.includes(given.at(-1) ?? '')),
    slotsUsed: slots.filter((slot) => given.includes(slot as string)).length,
    writesBeforeSlots: startingBeforeSlots.some((name) => writesBeforeMoving(name, source)),
    startsAsLastCount:
      startingBeforeSlots.length > 0 && opening.some(([name, value]) => /count/i.test(name) && value === 0),
    hasMissedSlotZero: !!firstSlots && firstSlots[0] !== firstEnqueue.item,
    takesRemainderOfDifference: matchesOf(/\([\w.>\s-]+-\s*[\w.>-]+\s*\)\s*%/, source).length > 0,
    hasLapped: given.length >= capacity - 1,
    hasOverrun: now.fields.some(hasMovedPastEnd) || slots.length > end,
    removes: matchesOf(/\.(pop\w*|shift|splice|erase|remove)\(|\bdel\b/, source).length > 0,
    appends: hasGrownEachTime && matchesOf(/\.(append|push|push_back|emplace_back)\(/, source).length > 0,
  };
}
type Case = ReturnType<typeof caseOf>;

function sizeCause(now: Case): LabKey | undefined {
  const { gave, held, heldBefore, previous, capacity, firstLength, hasLapped, startsAsLastCount, slotsUsed, language } =
    now;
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
  const hasWrapped = now.given.length >= slots;
  const unsignedSize = (UNSIGNED_RANGE + held.length - slots) % slots;
  if (language === 'cpp' && hasWrapped && gave === unsignedSize && now.takesRemainderOfDifference)
    return 'hintUnsignedSize';
  const lacksRoom = isUnchanged || (gave === 0 && slotsUsed < capacity);
  if (previous === 'enqueue' && held.length === capacity - 1 && lacksRoom) return 'hintRoom';
  if (hasLapped && gave === slots - held.length) return 'hintWrappedSize';
  if (!isUnchanged) return undefined;
  return previous === 'enqueue' ? 'hintCountIn' : 'hintCountOut';
}

function dequeueCause(now: Case): LabKey | undefined {
  const { gave, held, heldBefore, taken, capacity, writesBeforeSlots, hasMissedSlotZero, hasOverrun, appends } = now;
  if (heldBefore.length === 0) return 'hintEmpty';
  if (taken.length === 1 && gave === taken[0]) return 'hintRepeat';
  if (appends && !held.includes(gave as string)) return 'hintAppends';
  if (taken.length >= capacity - 1 && hasOverrun) return 'hintWrap';
  if (taken.length > 0) return undefined;
  if (writesBeforeSlots && hasMissedSlotZero) return 'hintMoveFirst';
  if (gave === held.at(-1)) return 'hintNewest';
  if (gave === held[0]) return 'hintSkipped';
  return held.includes(gave as string) ? undefined : 'hintNothing';
}

function errorCause(now: Case): LabKey | undefined {
  const { threw, method, held, given, capacity, firstLength, length = 0, hasLapped, writesBeforeSlots } = now;
  const isPastEnd = /index out of range/.test(threw?.message ?? '');
  if (isPastEnd && given.length === 0 && firstLength === 0)
    return threw?.type === 'Crash' ? 'hintResize' : 'hintAllocate';
  if (isPastEnd && given.length === 0 && method === 'enqueue' && writesBeforeSlots) return 'hintMoveFirst';
  if (isPastEnd) return hasLapped && length >= capacity ? 'hintWrap' : undefined;
  return method === 'enqueue' && held.length === capacity - 1 ? 'hintRoom' : undefined;
}

function causeIn(now: Case): LabKey | undefined {
  const { length = 0, firstLength = 0, capacity, heldBefore, held } = now;
  const most = Math.max(held.length, heldBefore.length);
  if (length < firstLength && now.removes) return 'hintShrinks';
  if (firstLength > 0 && firstLength < capacity - 1 && length === firstLength && most >= length) return 'hintCapacity';
  if (now.threw) return errorCause(now);
  return now.method === 'size' ? sizeCause(now) : dequeueCause(now);
}

/** The hint for the latest call of this history, which was wrong. */
export function queueHint(history: CallHistory, source: PupilSource): Hint | undefined {
  const now = caseOf(history, source);
  const { capacity } = now;
  const slip = queueSlip(now.fields, now.hasLapped, source);
  const cause = causeIn(now);
  // The starting code stores nothing either, but has no test for a full queue.
  const isRefusal = cause === 'hintCountIn' && now.hasLostNewest && matchesOf(/\bif\b/, source).length > 0;
  if (!slip && isRefusal) return hint('hintNotStored');
  return slip ?? (cause && hint(cause, { capacity, most: capacity - 1, ...LANGUAGE_INFO[source.language].words }));
}

/** The same, once the queue has been offered more than capacity − 1 items. It has passed every other trial by then. */
export function fullHint(history: CallHistory, source: PupilSource): Hint {
  const { method, gave, heldBefore, capacity } = caseOf(history, source);
  const seemsEmpty = method === 'size' ? gave === 0 : heldBefore.length === capacity && gave === null;
  return hint(seemsEmpty ? 'hintEqualPointers' : 'hintFull');
}

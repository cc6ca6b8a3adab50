// What may be said beside a structure that has been found.
import type { ProgramKey } from '../../../i18n/messages/program.js';
import { textOf } from '../../../i18n/phrase.js';
import type { Translator } from '../../../i18n/translator.js';
import type { FoundWords, MemorySpan } from '../../../ui/frames/found.js';
import type { FoundArray, FoundList, FoundPointer } from '../found.js';

export interface FrameContext {
  say: Translator;
  t: Translator<ProgramKey>;
  /** Whether the latest step has changed some memory. */
  hasChanged(span: MemorySpan): boolean;
}

/** The heading names the structure, so a label keeps only a short owner, as in `q.front`. */
export const shortName = (path: string): string => path.replace(/^.{3,}(\.|::)/, '');

/** What a pointer marks is said only while it does. */
function meaningOf(role: 'front' | 'rear', found: FoundArray, { say, t }: FrameContext): string {
  const { marks, inUse, length, kind, hasBothEnds } = found;
  const { slot = 0 } = found[role] ?? {};
  if (slot < 0 || slot >= length) return t(slot < 0 ? 'beforeArray' : 'pastArray');
  if (!marks || !inUse) return '';
  const isOutside = role === 'front' ? marks.frontIsBefore : marks.rearIsFree;
  const place = role === 'front' ? -Number(isOutside) : inUse.size - Number(!isOutside);
  const isThere = slot === (inUse.first + place * inUse.direction + length) % length;
  if (!isThere || inUse.size === (isOutside ? length : 0)) return '';
  if (role === 'front') return say(isOutside ? 'beforeMeans' : 'firstMeans');
  if (isOutside) return say('freeMeans');
  if (kind === 'stack') return say('topMeansLast');
  return say(hasBothEnds ? 'finalMeans' : 'lastMeans');
}

function wrapOf({ front, rear, length, base, wraps, inUse, inTransit }: FoundArray): string | undefined {
  const hasWrapped = (pointer?: FoundPointer) => pointer?.previous === length - 1 && pointer.value === 0;
  const pointer = base === 0 && inUse?.direction === 1 && inUse.size > 0 ? [rear, front].find(hasWrapped) : undefined;
  if (!wraps) return undefined;
  return pointer && inTransit === undefined ? `${shortName(pointer.name)} = (${length - 1} + 1) % ${length} = 0` : '';
}

function standingOf(
  { inUse, length, container, fault }: FoundArray,
  isFull: boolean,
  { say, t }: FrameContext,
): string {
  if (!inUse) return t(fault ? 'noLongerSettled' : 'notSettled');
  if (inUse.size === 0) return t('isEmpty');
  if (container) return say('items', { n: inUse.size });
  if (isFull) return say(inUse.size === length ? 'isFullCounted' : 'isFull');
  return say('inUse', { size: inUse.size, n: length });
}

export function arrayWords(found: FoundArray, isFull: boolean, context: FrameContext): FoundWords {
  const { name, front, rear, count, inUse } = found;
  const valueOf = (pointer: FoundPointer) => `${shortName(pointer.name)} = ${textOf(pointer.value)}`;
  const facts: FoundWords['facts'] = [];
  if (front) facts.push({ pointer: 'pk', value: valueOf(front), meaning: meaningOf('front', found, context) });
  if (rear) facts.push({ pointer: 'kk', value: valueOf(rear), meaning: meaningOf('rear', found, context) });
  if (count) facts.push({ value: valueOf(count), meaning: count.value === inUse?.size ? context.t('countMeans') : '' });
  return {
    name,
    facts,
    standing: standingOf(found, isFull, context),
    isStressed: isFull || inUse?.size === 0,
    wrap: wrapOf(found),
  };
}

/** The picture of a list says what its pointers do. */
export function listWords({ name, isSettled }: FoundList, size: number, { say, t }: FrameContext): FoundWords {
  const standing = size === 0 ? t('isEmpty') : say('items', { n: size });
  return { name, facts: [], standing: isSettled ? standing : t('notSettled'), isStressed: isSettled && size === 0 };
}

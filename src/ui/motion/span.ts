import { clamp } from '../../core/structures/bounds.js';
import type { Timing } from './tween.js';

/** A stretch of a motion's time. */
export interface Span {
  timing: Timing;
  start: number;
  end: number;
}

export const wholeOf = (timing: Timing): Span => ({ timing, start: 0, end: 1 });

/** What takes no part in a motion has begun and ended already. */
export const hasBegun = (span?: Span): boolean => span?.timing.hasPassed(span.start) ?? true;
export const hasEnded = (span?: Span): boolean => span?.timing.hasPassed(span.end) ?? true;

export const isWithin = ({ start, end }: Span, time: number): boolean => time > start && time < end;

/** From 0 to 1, how far a movement has got at some time. It is slow at both ends. */
export function progressIn(span: Span | undefined, time: number): number {
  const share = span ? clamp((time - span.start) / (span.end - span.start), 0, 1) : 1;
  return share * share * (3 - 2 * share);
}

import { range } from '../../../core/structures/bounds.js';
import type { Occupancy } from './occupancy.js';

/** So many writes in a row are a loop that clears the array, and tell nothing of where its items are. */
export const CLEARING = 200;

/** The time before a structure's first item goes in, when its pointers may do anything. */
export interface SetUp {
  /** When it last changed, and how often its pointers have moved. */
  since: number;
  moves: number;
  /** The whole array's. */
  length: number;
  /** How often they have moved just after a write, and taken nothing in. Once may be the end of a loop that fills it. */
  missed: number;
  /** If it has just been given another array: how many items it had. */
  carried?: number;
}

/**
 * Judges a design's claim that an array held some items before the first was seen to go in. `filled` is the slots that
 * have been written, that item's included. `trust` is as a Score has it.
 */
export function judgeStart(
  now: Occupancy,
  { carried, length }: SetUp,
  filled: Set<number>,
  added?: number,
): { trust: number; hasStray: boolean } {
  const { size, n } = now;
  const isInside = [...filled].every((slot) => slot >= 0 && slot < n);
  const isCleared = filled.size >= Math.min(isInside ? n : length, CLEARING) && size + 1 < n;
  const hasStray = !isCleared && size !== carried && [...filled].some((slot) => slot !== added && !now.holds(slot));
  if (size === 0 || size === carried) return { trust: 0, hasStray };
  const isFilled = !isCleared && size < filled.size && range(0, size).every((place) => filled.has(now.slotOf(place)));
  return { trust: isFilled ? 1 : 2, hasStray };
}

// The ways in which a program may keep a queue or a stack in an array.
import type { NumberTrace } from './trace.js';

/** With no front and no count it is a stack, or a queue that nothing has left. */
export interface Design {
  front?: NumberTrace;
  rear?: NumberTrace;
  /** Stands in for whichever of those two is absent. */
  count?: NumberTrace;
  /** A count that is kept beside both of them. It tells only when a full ring is cleared, which need not move either. */
  extraCount?: NumberTrace;
  frontIsBefore: boolean;
  rearIsFree: boolean;
  /** The way that the rear goes as items are added. */
  direction: 1 | -1;
  /** The first slot that is used, and how many are. */
  base: number;
  /** Absent for all the rest of the array. */
  slots?: number;
}

/** The slots in use: the first, counted from `base`, and how many. */
export interface Span {
  first: number;
  size: number;
}

/** Where a design's variables stand. One that does not exist yet is NaN. */
export type Pointers = Partial<Record<Role, number>>;
export const ROLES = ['front', 'rear', 'count'] as const;
export type Role = (typeof ROLES)[number];

export const modulo = (value: number, n: number): number => ((value % n) + n) % n;

export const isFrontless = ({ front, count }: Design): boolean => !front && !count;

/**
 * The slots in use, by the pointers alone. Where they have met, the size is 0, though a ring may be full. It is
 * undefined where they make no sense.
 */
export function spanOf(design: Design, { front, rear, count }: Pointers, n: number): Span | undefined {
  const { direction, base } = design;
  if ([front, rear, count].includes(NaN)) return undefined;
  const start = front === undefined ? undefined : front - base + (design.frontIsBefore ? direction : 0);
  const end = rear === undefined ? undefined : rear - base + (design.rearIsFree ? 0 : direction);
  if (start !== undefined && end !== undefined)
    return { first: modulo(start, n), size: modulo((end - start) * direction, n) };

  const bottom = direction > 0 ? 0 : n - 1;
  const size = count ?? ((end ?? bottom) - bottom) * direction;
  const first = start ?? (count === undefined ? bottom : (end ?? 0) - size * direction);
  return size >= 0 && size <= n ? { first: modulo(first, n), size } : undefined;
}

/**
 * What the rear marks: the next free slot, or the last item. With `before`, the front lies before the first item; with
 * `outside`, both pointers lie outside the items; and with `front-only`, there is no rear.
 */
export const MARKS = ['next', 'last', 'before', 'outside', 'front-only'] as const;
/** How a full queue is told from an empty one. */
export const FULL_TESTS = ['spare', 'count', 'flag', 'reset', 'linear'] as const;
export const FROM_ONE = '1-based';

type Marks = (typeof MARKS)[number];
type FullTest = (typeof FULL_TESTS)[number];
type Words =
  | Marks
  | FullTest
  | `${'next' | 'before'} ${Exclude<FullTest, 'reset'>}`
  | `last ${Exclude<FullTest, 'flag'>}`
  | `${'outside' | 'front-only'} count`;
/** A convention as the manual spells it. An attribute may give the same words in any order. */
export type ConventionName = Words | typeof FROM_ONE | `${Words} ${typeof FROM_ONE}`;

/** How a textbook keeps a queue in an array. */
export interface Convention {
  readonly marks: Marks;
  readonly fullTest: FullTest;
  /** The number of the first slot. Only what is shown adds it: the structures and their steps count from 0. */
  readonly base: number;
}

/** The queue of ring-queue.ts. */
export const USUAL = 'next spare';

/** The convention that some words name. What they leave unsaid is what most books pair with the rest. */
export function conventionOf(text: string = USUAL): Convention {
  const words = text.split(' ');
  const marks = MARKS.find((word) => words.includes(word)) ?? (words.includes('reset') ? 'last' : 'next');
  const usualTest = marks === 'next' || marks === 'before' ? 'spare' : 'count';
  const fullTest = FULL_TESTS.find((word) => words.includes(word)) ?? usualTest;
  return { marks, fullTest, base: Number(words.includes(FROM_ONE)) };
}

/** A convention's one spelling. */
export const wordsFor = ({ marks, fullTest, base }: Convention): ConventionName =>
  `${marks} ${fullTest}${base ? ` ${FROM_ONE}` : ''}` as ConventionName;

/** Whether the front marks the slot before the first item, and not that item. */
export const frontIsBefore = ({ marks }: Convention): boolean => marks === 'before' || marks === 'outside';

/** Whether the rear marks the next free slot, and not the last item. With no rear, that slot is worked out. */
export const rearIsFree = ({ marks }: Convention): boolean => marks !== 'last' && marks !== 'before';

export const hasRear = (convention?: Convention): boolean => convention?.marks !== 'front-only';

/** What must be added to rear − front to give the size, if the rear has not wrapped. */
export const sizeOffset = (convention: Convention): number =>
  Number(!rearIsFree(convention)) - Number(frontIsBefore(convention));

/** The pointers of a new queue of n slots. */
export function startOf({ marks, fullTest }: Convention, n: number): [front: number, rear: number] {
  if (fullTest === 'reset' || (fullTest === 'linear' && marks === 'before')) return [-1, -1];
  if (marks === 'outside') return [n - 1, 0];
  if (marks !== 'last') return [0, 0];
  return [0, fullTest === 'spare' ? n - 1 : -1];
}

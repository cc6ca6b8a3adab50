/** What the rear marks: the next free slot, or the last item. With `before`, the front lies before the first item. */
export const MARKS = ['next', 'last', 'before'] as const;
/** How a full queue is told from an empty one. */
export const TELLS = ['spare', 'count', 'flag', 'reset', 'linear'] as const;
export const FROM_ONE = '1-based';

/** How a textbook keeps a queue in an array. */
export interface Convention {
  readonly marks: (typeof MARKS)[number];
  readonly tells: (typeof TELLS)[number];
  /** The number of the first slot. Only what is shown adds it: the structures and their steps count from 0. */
  readonly base: number;
}

/** The queue of ring-queue.ts. */
export const USUAL = 'next spare';

/** The convention that some words name. What they leave unsaid is what most books pair with the rest. */
export function conventionOf(text = USUAL): Convention {
  const words = text.split(' ');
  const marks = MARKS.find((word) => words.includes(word)) ?? (words.includes('reset') ? 'last' : 'next');
  const tells = TELLS.find((word) => words.includes(word)) ?? (marks === 'last' ? 'count' : 'spare');
  return { marks, tells, base: Number(words.includes(FROM_ONE)) };
}

/** A convention's one spelling. */
export const wordsFor = ({ marks, tells, base }: Convention): string =>
  `${marks} ${tells}${base ? ` ${FROM_ONE}` : ''}`;

/** The pointers of a new queue of n slots. */
export function startOf({ marks, tells }: Convention, n: number): [front: number, rear: number] {
  if (tells === 'reset' || (tells === 'linear' && marks === 'before')) return [-1, -1];
  if (marks !== 'last') return [0, 0];
  return [0, tells === 'spare' ? n - 1 : -1];
}

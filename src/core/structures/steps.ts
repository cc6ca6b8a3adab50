import type { Cell } from './cell.js';

/** A value, or a place, before and after. */
interface Change {
  from: number;
  to: number;
}

export type Obstacle = 'wall' | 'body';

/** Everything that one step can do, with the values that it uses. Listings tag their lines with these names. */
export interface StepValues {
  aim: { cell: Cell };
  eat: { cell: Cell; value: number };
  pending: Change;
  crash: { cell: Cell; into: Obstacle };
  win: object;
  random: { below: number; value: number };

  /** A deque has no slots to speak of. */
  'queue.read': { slot?: number; item: unknown };
  'queue.write': { slot?: number; item: unknown };
  'queue.front': Change;
  /** A counted ring changes its length in the same step. */
  'queue.rear': Change & { length?: number };
  'queue.length': Change;
  /** A count or a flag is set, after an enqueue and after a dequeue. */
  'queue.added': Change;
  'queue.removed': Change;
  /** The front leaves −1 for the first item; both pointers go back there after the last. */
  'queue.start': Change;
  'queue.reset': Change;
  /** Its topic is the question. */
  'queue.look': { slot?: number; answer: unknown };
  'queue.full': { size: number };
  'queue.empty': object;
  'queue.copy': Change & { item: unknown };
  'queue.grow': Change;
  'scan.compare': { slot: number; item: unknown; cell: Cell };

  'map.read': { cell: Cell; index: number; value: number };
  /** A wrong index may lie outside the map, where there was no value before. */
  'map.write': { cell: Cell; index: number; from?: number; to: number };
  'screen.read': { cell: Cell; text: string };
  'screen.draw': { cell: Cell; text: string };

  'deck.fill': { cells: number };
  'deck.mark': { index: number };
  'deck.front': Change;
  'deck.back': Change;
  'deck.pack': Change;
  'deck.count': { live: number };
  'deck.swap': Change & { card: number };
  'deck.shrink': Change;
  'retry.accept': { cell: Cell };
  'retry.reject': { cell: Cell };
}

export type Label = keyof StepValues;

/** What a queue can be asked without changing it. */
export const QUERIES = ['peek', 'isEmpty', 'isFull'] as const;
export type Query = (typeof QUERIES)[number];

/** What a run of steps is about: one `screen.draw` erases the tail, another draws the head. */
export type StepTopic =
  'move' | 'neck' | 'tail' | 'head' | 'erase' | 'redraw' | 'end' | 'mark' | 'pack' | 'draw' | 'retry' | 'food' | Query;

/** Its `label` tells which values it has. */
export type Step<L extends Label = Label> = { [Each in L]: { label: Each; topic: StepTopic } & StepValues[Each] }[L];

/** The steps that have one of these labels. */
export function stepsOf<L extends Label>(steps: readonly Step[], ...labels: L[]): Step<L>[] {
  const wanted: readonly Label[] = labels;
  return steps.filter((step): step is Step & Step<L> => wanted.includes(step.label));
}

export const hasStep = (steps: readonly Step[], label: Label): boolean => steps.some((step) => step.label === label);

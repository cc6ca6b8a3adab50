import type { Cell } from './cell.js';

/** A value, or a place, before and after. */
interface Change {
  from: number;
  to: number;
}

/** A pointer's step to the next slot, or to the one before. */
interface PointerStep extends Change {
  isBack?: boolean;
}

/** A node's link is set to another node. */
interface Link {
  node: number;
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
  'queue.front': PointerStep;
  /** A counted ring changes its length in the same step. */
  'queue.rear': PointerStep & { length?: number };
  'queue.length': Change;
  /** A count or a flag is set, after an enqueue and after a dequeue. */
  'queue.added': Change;
  'queue.removed': Change;
  /** The front leaves −1 for the first item; both pointers go back there after the last. */
  'queue.start': Change;
  'queue.reset': Change;
  /** A deque's rear leaves −1 for the last slot, where an item is about to be put from the front. */
  'queue.enter': Change;
  /** Its topic is the question. */
  'queue.look': { slot?: number; answer: unknown };
  'queue.full': { size: number };
  'queue.empty': object;
  /** No more than a quarter of the array is in use. */
  'queue.sparse': { size: number };
  'queue.copy': Change & { item: unknown };
  'queue.resize': Change;
  /** `before` is set, and then moves along. It marks the node before the place of an insertion or a removal. */
  'list.before': { node: number };
  'list.walk': { node: number };
  /** The node that is being added, or removed, with its place among the nodes. */
  'list.new': { node: number; place: number; item: unknown };
  'list.old': { node: number; place: number };
  'list.write': { node: number; item: unknown };
  'list.read': { node: number; item: unknown };
  /** That node's own two links, and the two that lead to it from its neighbours. */
  'list.next': Link;
  'list.prev': Link;
  'list.link': Link;
  'list.back': Link;
  'list.front': Change;
  'list.rear': Change;
  'list.free': Change;
  'list.delete': { node: number };
  /** There is no such place. */
  'list.range': { place: number; last: number };

  'scan.compare': { slot?: number; item: unknown; cell: Cell };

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

export type OperationName = 'enqueue' | 'dequeue' | 'addFirst' | 'removeLast' | 'push' | 'pop' | 'insert' | 'remove';

/** What a run of steps is about: one `screen.draw` erases the tail, another draws the head. */
export type StepTopic =
  | 'move'
  | 'neck'
  | 'tail'
  | 'head'
  | 'erase'
  | 'redraw'
  | 'end'
  | 'mark'
  | 'pack'
  | 'draw'
  | 'retry'
  | 'food'
  | 'walk'
  | 'insertFirst'
  | 'removeFirst'
  | OperationName
  | 'clear'
  | Query;

/** Its `label` tells which values it has. */
export type Step<L extends Label = Label> = { [Each in L]: { label: Each; topic: StepTopic } & StepValues[Each] }[L];

/** Whether a pointer went round the end of the array, either way. */
export const isWrap = ({ from, to, isBack }: PointerStep): boolean => (isBack ? to > from : to < from);

/** The steps that have one of these labels. */
export function stepsOf<L extends Label>(steps: readonly Step[], ...labels: L[]): Step<L>[] {
  const wanted: readonly Label[] = labels;
  return steps.filter((step): step is Step & Step<L> => wanted.includes(step.label));
}

export const hasStep = (steps: readonly Step[], label: Label): boolean => steps.some((step) => step.label === label);

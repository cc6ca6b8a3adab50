// A structure with no game, and the things that can be done to one.
import type { Log } from './log.js';
import type { Overflow, QueueState } from './queue.js';
import { type OperationName, type Step, stepsOf } from './steps.js';

const ADDITIONS: readonly string[] = ['enqueue', 'addFirst', 'push', 'insert'];

export const isAddition = (operation: Action['operation']): boolean => ADDITIONS.includes(operation);

/** Something done to a structure. It keeps the rule that it met, so a new rule rewrites no past. */
export interface Action {
  operation: OperationName | 'clear';
  item?: unknown;
  /** For `insert` and `remove`, counted from 0. */
  place?: number;
  overflow?: Overflow;
}

export interface Structure extends QueueState {
  readonly log: Log;
  /** Those that it has, in the order of their buttons. */
  readonly operations: readonly OperationName[];
  perform(action: Action): void;
}

/** Does an action with the log on. Halted early, it leaves the structure as it stands between two lines. */
export function record(structure: Structure, action: Action, haltAfter?: number): Step[] {
  structure.log.topic = action.operation;
  return structure.log.record(() => structure.perform(action), haltAfter);
}

/** The step that stored an item, or that read one out. An operation that was refused has neither. */
export const writeIn = (steps: readonly Step[]) => stepsOf(steps, 'queue.write', 'list.new')[0];
export const readIn = (steps: readonly Step[]) => stepsOf(steps, 'queue.read', 'list.read')[0];

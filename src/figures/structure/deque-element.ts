import { lackOf } from '../../core/input/ops.js';
import type { OperationName } from '../../core/structures/steps.js';
import type { Standalone } from './standalone.js';
import { StructureElement } from './structure-element.js';

const has = ({ queue }: Standalone, operation: OperationName) => queue.operations.includes(operation);

const lacking =
  (operation: OperationName) =>
  ({ queue }: Standalone) =>
    lackOf(operation, queue, `${operation}()`);

/** The methods for the two ends, which the queue and the list share. */
export abstract class DequeElement extends StructureElement {
  /** Adds any item at the rear, by default the next letter, and says whether it was taken. A game's snake takes nothing. */
  enqueue(item?: unknown): boolean {
    return this.change((now) => now.add('enqueue', item)) ?? false;
  }

  /** Removes the front item and returns it; undefined if there is none, or if it is a game's. */
  dequeue(): unknown {
    return this.change((now) => now.take('dequeue'));
  }

  /** Adds an item at the front, and says whether it was taken. A queue needs `ends="both"`. */
  addFirst(item?: unknown): boolean {
    return this.change((now) => has(now, 'addFirst') && now.add('addFirst', item), lacking('addFirst')) ?? false;
  }

  /** Removes the rear item and returns it; undefined if there is none. A queue needs `ends="both"`. */
  removeLast(): unknown {
    return this.change((now) => (has(now, 'removeLast') ? now.take('removeLast') : undefined), lacking('removeLast'));
  }

  /** The front item, which stays where it is; undefined if there is none. */
  peek(): unknown {
    return this.isEmpty() ? undefined : this.structure.at(0);
  }
}

import type { Op } from '../../input/ops.js';
import { Log, type Step } from '../../structures/log.js';
import type { Overflow } from '../../structures/queue.js';
import { RingQueue } from '../../structures/ring-queue.js';

/** Enqueue this item, or dequeue. */
type Action = { item: unknown } | null;

/** A ring queue with no game. Like a game, it is its set-up plus what was done, so undoing is replaying. */
export class Workbench {
  queue!: RingQueue<unknown>;
  steps: Step[] = [];
  /** How many of the actions are in force; the rest can be redone. */
  done = 0;
  #log = new Log();
  #actions: Action[];

  constructor(
    private capacity: number,
    private overflow: Overflow,
    ops: Op[],
  ) {
    this.#actions = ops.map((op) => (op === null ? null : { item: op }));
    this.replay(ops.length);
  }

  get canRedo(): boolean {
    return this.done < this.#actions.length;
  }

  /** A, B, C …: the item offered next. */
  get suggestion(): string {
    return String.fromCharCode(65 + (this.#actions.slice(0, this.done).filter(Boolean).length % 26));
  }

  act(action: Action): unknown {
    this.#actions.length = this.done++;
    this.#actions.push(action);
    return this.#run(action);
  }

  /** Runs the first `done` actions again, perhaps under another rule for a full queue. */
  replay(done: number, overflow = this.overflow): void {
    this.overflow = overflow;
    this.done = done;
    this.steps = [];
    this.queue = new RingQueue(this.capacity, overflow, this.#log);
    for (const action of this.#actions.slice(0, done)) this.#run(action);
  }

  #run(action: Action): unknown {
    this.#log.steps = this.steps = [];
    return action ? this.queue.enqueue(action.item) : this.queue.dequeue();
  }
}

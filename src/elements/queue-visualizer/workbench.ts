import { copyOf } from '../../engine/copy.js';
import type { Frame } from '../../frames/frame.js';
import { LatestFrame } from '../../frames/latest-frame.js';
import { queueFrame } from '../../frames/make-frame.js';
import type { Op } from '../../input/ops.js';
import { Log } from '../../structures/log.js';
import type { Overflow, RingState } from '../../structures/queue.js';
import { RingQueue } from '../../structures/ring-queue.js';
import type { Step } from '../../structures/steps.js';

/** An enqueue remembers the rule that it met, so a later change of rule does not rewrite the past. */
type Action = { type: 'enqueue'; item: unknown; overflow: Overflow } | { type: 'dequeue' };

const A = 'A'.charCodeAt(0);

/** A ring queue with no game. Like a game, it is its set-up plus what was done, so undoing is replaying. */
export class Workbench {
  #log = new Log();
  #queue: RingQueue<unknown>;
  #steps: Step[] = [];
  #actions: Action[];
  /** How many of the actions are in force; the rest can be redone. */
  #done = 0;
  #latest = new LatestFrame(() => queueFrame(copyOf(this.#queue), this.#steps));

  /** `overflow` is the rule for what is enqueued from now on. */
  constructor(
    private capacity: number,
    public overflow: Overflow,
    ops: readonly Op[],
  ) {
    this.#queue = this.#emptyQueue();
    this.#actions = ops.map((item) => (item === null ? { type: 'dequeue' } : { type: 'enqueue', item, overflow }));
    this.#replay(ops.length);
  }

  get queue(): RingState {
    return this.#queue;
  }

  get frame(): Frame {
    return this.#latest.value;
  }

  get canUndo(): boolean {
    return this.#done > 0;
  }

  get canRedo(): boolean {
    return this.#done < this.#actions.length;
  }

  /** A, B, C …: the item offered next. */
  get suggestion(): string {
    const enqueues = this.#actions.slice(0, this.#done).filter(({ type }) => type === 'enqueue');
    return String.fromCharCode(A + (enqueues.length % 26));
  }

  /** Says whether the queue took the item. */
  enqueue(item: unknown): boolean {
    const isRefused = this.overflow === 'refuse' && this.#queue.isFull;
    this.#add({ type: 'enqueue', item, overflow: this.overflow });
    return !isRefused;
  }

  dequeue(): unknown {
    const front = this.#queue.size > 0 ? this.#queue.slots[this.#queue.pk] : undefined;
    this.#add({ type: 'dequeue' });
    return front;
  }

  chooseRule(overflow: Overflow): void {
    this.overflow = overflow;
  }

  undo(): void {
    this.#replay(this.#done - 1);
    this.#latest.outdate('back');
  }

  redo(): void {
    this.#replay(this.#done + 1);
    this.#latest.outdate('tick');
  }

  /** For a clicker: back through what was done, or on. Past the end it fills the queue, and then makes room. */
  step(by: number): void {
    if (by < 0) return this.canUndo ? this.undo() : undefined;
    if (this.canRedo) this.redo();
    else if (this.overflow === 'refuse' && this.#queue.isFull) this.dequeue();
    else this.enqueue(this.suggestion);
  }

  #emptyQueue(): RingQueue<unknown> {
    return new RingQueue(this.capacity, this.overflow, this.#log);
  }

  #add(action: Action): void {
    this.#actions.splice(this.#done, Infinity, action);
    this.#done++;
    this.#run(action);
    this.#latest.outdate('tick');
  }

  #replay(done: number): void {
    this.#queue = this.#emptyQueue();
    this.#steps = [];
    this.#done = done;
    for (const action of this.#actions.slice(0, done)) this.#run(action);
  }

  #run(action: Action): void {
    const queue = this.#queue;
    // Under `overwrite` a game reads without looking, as its snake is never empty. This queue can be.
    queue.overflow = action.type === 'enqueue' ? action.overflow : 'refuse';
    this.#steps = this.#log.record(() => (action.type === 'enqueue' ? queue.enqueue(action.item) : queue.dequeue()));
  }
}

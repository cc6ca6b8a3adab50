import { copyOf } from '../../core/engine/copy.js';
import type { Op } from '../../core/input/ops.js';
import { letterAt, type QueueSetup } from '../../core/input/queue-setup.js';
import { USUAL, wordsFor } from '../../core/structures/convention.js';
import { isLinear, type Overflow, OVERFLOWS } from '../../core/structures/queue.js';
import { hasStep, type Step, stepsOf } from '../../core/structures/steps.js';
import type { TextbookQueue } from '../../core/structures/textbook-queue.js';
import type { Names } from '../../i18n/phrase.js';
import type { Change } from '../../ui/controllers/public-events.js';
import type { Cause, StandaloneFrame } from '../../ui/frames/frame.js';
import { LatestFrame } from '../../ui/frames/latest-frame.js';
import { queueFrame } from '../../ui/frames/make-frame.js';

/** Something done to a queue. It keeps the rule that it met, so a new rule rewrites no past. */
export interface Action {
  operation: 'enqueue' | 'dequeue' | 'clear';
  item?: unknown;
  overflow: Overflow;
}

export const actionOf = (op: Op, overflow: Overflow): Action =>
  op === null ? { operation: 'dequeue', overflow } : { operation: 'enqueue', item: op, overflow };

export function perform(
  queue: TextbookQueue<unknown>,
  { operation, item, overflow }: Action,
  haltAfter?: number,
): Step[] {
  queue.overflow = overflow;
  return queue.log.record(() => queue[operation](item), haltAfter);
}

/** A queue with no game. Like a game, it is its set-up plus what was done, so undoing is replaying. */
export class StandaloneQueue {
  /** The queue before any action, and as it stands. */
  start: TextbookQueue<unknown>;
  queue: TextbookQueue<unknown>;
  /** The queue as its page set it, which is what a quiz asks about. */
  readonly opening: TextbookQueue<unknown>;
  actions: Action[];
  /** How many of the actions have been begun; the rest can be redone. */
  done = 0;
  /** The rule for what is enqueued from now on. */
  overflow: Overflow;
  /** The latest action's steps: those done so far, and all of them. */
  steps: Step[] = [];
  #allSteps: Step[] = [];
  /** How many of the actions that were begun have an item that the queue takes. */
  #accepted = 0;
  #query?: StandaloneFrame['query'];
  #names?: Names;
  #latest = new LatestFrame(() => this.#makeFrame());

  /** `changed` hears of each operation, once it has been done or refused. */
  constructor(
    { queue, ops }: QueueSetup,
    private changed: (change: Change) => void = () => {},
  ) {
    this.start = queue;
    this.queue = queue;
    this.overflow = queue.overflow;
    this.actions = ops.map((op) => actionOf(op, queue.overflow));
    this.goTo(ops.length);
    this.opening = copyOf(this.queue);
  }

  get frame(): StandaloneFrame {
    return this.#latest.value;
  }

  get canRedo(): boolean {
    return this.done < this.actions.length;
  }

  get isHalted(): boolean {
    return this.steps.length < this.#allSteps.length;
  }

  /** A linear queue can only refuse, and only the usual one is shown without its check. */
  get rules(): readonly Overflow[] {
    if (isLinear(this.queue)) return ['refuse'];
    return OVERFLOWS.filter((rule) => rule !== 'overwrite' || wordsFor(this.queue.convention) === USUAL);
  }

  /** The item offered next. One that was refused is offered again. */
  get suggestion(): string {
    return letterAt(this.start.size + this.#accepted);
  }

  chooseRule(overflow: Overflow): void {
    this.overflow = overflow;
  }

  name(names?: Names): void {
    this.#names = names;
    this.#latest.outdate('look');
  }

  /** Says whether the queue took it. */
  enqueue(item: unknown = this.suggestion): boolean {
    const ok = hasStep(this.#act('enqueue', item), 'queue.write');
    this.changed({ operation: 'enqueue', item, ok });
    return ok;
  }

  dequeue(): unknown {
    const [read] = stepsOf(this.#act('dequeue'), 'queue.read');
    this.changed({ operation: 'dequeue', item: read?.item, ok: !!read });
    return read?.item;
  }

  clear(): void {
    this.#act('clear');
    this.changed({ operation: 'clear', item: undefined, ok: true });
  }

  undo(): boolean {
    const ok = this.done > 0;
    if (ok) this.goTo(this.done - 1, 'back');
    this.changed({ operation: 'undo', item: undefined, ok });
    return ok;
  }

  /** Inside an action it goes on by one line, which is no new operation. */
  redo(): boolean {
    if (this.isHalted) {
      this.goTo(this.done, 'line', this.steps.length + 1);
      return true;
    }
    const ok = this.canRedo;
    if (ok) this.goTo(this.done + 1, 'tick');
    this.changed({ operation: 'redo', item: undefined, ok });
    return ok;
  }

  /** Shows the answer to a question. It changes nothing, so a halted action stays at its line. */
  showAnswer(query: StandaloneFrame['query']): void {
    this.#query = query;
    this.#latest.outdate('seek');
  }

  /** Back through what was done, or on: by a line, inside an action. Past the end it fills the queue, and then makes room. */
  step(by: number): void {
    if (by < 0) this.undo();
    else if (this.isHalted || this.canRedo) this.redo();
    else if (this.overflow === 'refuse' && this.queue.isFull) this.dequeue();
    else this.enqueue();
  }

  /** The same, by one line of the code, into the next action too. */
  stepLine(by: number): void {
    const line = this.steps.length + by;
    if (by < 0 && line > 0) return this.goTo(this.done, 'back', line);
    const beginsNext = by > 0 && !this.isHalted;
    this.step(by);
    if (beginsNext) this.goTo(this.done, 'line', 1);
  }

  /** Replays so many actions, and halts the last after `line` of its steps. */
  goTo(done: number, cause?: Cause, line?: number): void {
    const queue = copyOf(this.start);
    const actions = this.actions.slice(0, done);
    const last = actions.pop();
    this.#accepted = actions.filter((action) => hasStep(perform(queue, action), 'queue.write')).length;
    const allSteps = last ? perform(copyOf(queue), last) : [];
    this.queue = queue;
    this.done = done;
    this.#show(last ? perform(queue, last, line) : [], cause, allSteps);
  }

  #act(operation: Action['operation'], item?: unknown): Step[] {
    const action = { operation, item, overflow: this.overflow };
    if (this.isHalted) this.goTo(this.done);
    this.actions.splice(this.done, Infinity, action);
    this.done++;
    this.#show(perform(this.queue, action), operation === 'clear' ? 'seek' : 'tick');
    return this.steps;
  }

  #show(steps: Step[], cause: Cause = 'seek', allSteps = steps): void {
    this.steps = steps;
    this.#allSteps = allSteps;
    this.#accepted += Number(hasStep(allSteps, 'queue.write'));
    this.#query = undefined;
    this.#latest.outdate(cause);
  }

  #makeFrame(): StandaloneFrame {
    const query = this.#query;
    // Between two actions, a question is lit in the picture and the code as an action is.
    const [steps, allSteps] = query && !this.isHalted ? [[query], [query]] : [this.steps, this.#allSteps];
    return {
      ...queueFrame(copyOf(this.queue), steps),
      kind: 'standalone',
      allSteps,
      names: this.#names,
      opening: this.opening,
      capacity: this.start.slots.length,
      isAtStart: this.done === 0,
      query,
    };
  }
}

import { actionOf } from '../../core/input/ops.js';
import { letterAt, type StructureSetup } from '../../core/input/structure-setup.js';
import { copyOf } from '../../core/structures/copy.js';
import { type Overflow, rulesFor } from '../../core/structures/queue.js';
import type { OperationName, Step } from '../../core/structures/steps.js';
import { type Action, isAddition, readIn, record, type Structure, writeIn } from '../../core/structures/structure.js';
import type { Names } from '../../i18n/phrase.js';
import type { Change } from '../../ui/controllers/public-events.js';
import type { Cause, StandaloneFrame } from '../../ui/frames/frame.js';
import { LatestFrame } from '../../ui/frames/latest-frame.js';
import { queueFrame } from '../../ui/frames/make-frame.js';

/** A structure with no game. Like a game, it is its set-up plus what was done, so undoing is replaying. */
export class Standalone {
  /** The structure before any action, and as it stands. */
  start: Structure;
  queue: Structure;
  /** The structure as its page set it, which is what a quiz asks about. */
  readonly opening: Structure;
  actions: Action[];
  /** How many of the actions have been begun; the rest can be redone. */
  done = 0;
  /** The rule for what is added from now on. A list has none. */
  overflow?: Overflow;
  /** The latest action's steps: those done so far, and all of them. */
  steps: Step[] = [];
  #allSteps: Step[] = [];
  /** How many of the actions that were begun have an item that is taken. */
  #accepted = 0;
  #query?: StandaloneFrame['query'];
  #names?: Names;
  #latest = new LatestFrame(() => this.#makeFrame());

  /** `changed` hears of each operation, once it has been done or refused. */
  constructor(
    { queue, ops }: StructureSetup,
    private changed: (change: Change) => void = () => {},
  ) {
    this.start = queue;
    this.queue = queue;
    this.overflow = queue.overflow;
    this.actions = ops.map((op) => actionOf(op, queue));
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

  get rules(): readonly Overflow[] {
    return this.queue.convention ? rulesFor(this.queue.convention) : [];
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

  /** Says whether the item was taken. */
  add(operation: OperationName, item: unknown = this.suggestion, place?: number): boolean {
    const ok = !!writeIn(this.#act({ operation, item, place }));
    this.changed({ operation, item, ok });
    return ok;
  }

  /** Gives the item that was removed. */
  take(operation: OperationName, place?: number): unknown {
    const read = readIn(this.#act({ operation, place }));
    this.changed({ operation, item: read?.item, ok: !!read });
    return read?.item;
  }

  clear(): void {
    this.#act({ operation: 'clear' });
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

  /** Back through what was done, or on: by a line, inside an action. Past the end it fills up, and then makes room. */
  step(by: number): void {
    if (by < 0) this.undo();
    else if (this.isHalted || this.canRedo) this.redo();
    else if ((this.overflow ?? 'refuse') === 'refuse' && this.queue.isFull)
      this.take(actionOf(null, this.queue).operation);
    else this.add(actionOf('', this.queue).operation);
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
    this.#accepted = 0;
    for (const action of actions) {
      const { writes } = queue.log;
      queue.perform(action);
      if (isAddition(action.operation) && queue.log.writes > writes) this.#accepted++;
    }
    const allSteps = last ? record(copyOf(queue), last) : [];
    this.queue = queue;
    this.done = done;
    this.#show(last ? record(queue, last, line) : [], cause, allSteps);
  }

  #act(wanted: Action): Step[] {
    const action = { ...wanted, overflow: this.overflow };
    if (this.isHalted) this.goTo(this.done);
    this.actions.splice(this.done, Infinity, action);
    this.done++;
    this.#show(record(this.queue, action), action.operation === 'clear' ? 'seek' : 'tick');
    return this.steps;
  }

  #show(steps: Step[], cause: Cause = 'seek', allSteps = steps): void {
    this.steps = steps;
    this.#allSteps = allSteps;
    this.#accepted += Number(!!writeIn(allSteps));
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
      start: this.start,
      operation: this.actions[this.done - 1]?.operation,
      isAtStart: this.done === 0,
      query,
    };
  }
}

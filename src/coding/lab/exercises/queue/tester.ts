import { present } from '../../../../core/structures/checked.js';
import type { GameFrame } from '../../../../ui/frames/frame.js';
import type { CallResult, Grader } from '../../grading/grader.js';
import { type Hint, TestFailure } from '../../grading/test-failure.js';
import { type LabText, text } from '../../grading/text.js';
import type { Picture, Trial } from '../../grading/trial.js';
import { isSlip } from '../../hints/errors.js';
import { gamePicture } from '../../pictures/game.js';
import type { CallHistory, Method, QueueCall } from './call-history.js';
import { FieldReader } from './fields.js';
import type { QueueApiSearch } from './find-methods.js';
import { fullHint, queueHint } from './hints.js';
import { namesIn, queuePicture } from './picture.js';
import { PupilsQueue } from './pupils-queue.js';
import { RingChecker } from './shape.js';

interface Setting extends QueueApiSearch {
  capacity: number;
  /** Whether the size will hardly change. */
  isSteady: boolean;
  /** An earlier queue of the same class, from which its pointers are known. */
  guide?: Tester;
}

/** Puts one of the pupil's queues through its calls, and asks its size after each. Any wrong answer throws a TestFailure. */
export class Tester implements CallHistory {
  readonly calls: QueueCall[] = [];
  readonly capacity: number;
  readonly otherArrays: Set<string>;
  #fields: FieldReader;
  #queue: PupilsQueue;
  #ringChecker: RingChecker;
  #shownChecks = 0;
  #hasBeenFull = false;

  constructor(
    private grader: Grader,
    readonly trial: Trial,
    { api, otherArrays, capacity, isSteady, guide }: Setting,
  ) {
    this.capacity = capacity;
    this.otherArrays = otherArrays;
    this.#fields = guide ? guide.#fields : new FieldReader(this, grader.source);
    this.#queue = new PupilsQueue(grader, api);
    this.#ringChecker = new RingChecker(grader.source, this, isSteady);
  }

  get held(): string[] {
    return this.latest?.held ?? [];
  }

  get latest(): QueueCall | undefined {
    return this.calls.at(-1);
  }

  /** Makes the calls of one moment on the timeline. `frameOf` gives the game as they have left it, rightly or not. */
  async moment(calls: () => Promise<void>, frameOf?: (hasFailed: boolean) => GameFrame): Promise<void> {
    try {
      await calls();
    } catch (error) {
      if (error instanceof TestFailure && this.latest) {
        const earlier = this.#newCalls().filter((story) => story !== error.details.wrongCall);
        Object.assign(error.details, { calls: earlier, picture: this.#picture(frameOf?.(true)) });
      }
      throw error;
    }
    this.trial.show(this.#picture(frameOf?.(false)), this.#newCalls());
  }

  async make(): Promise<void> {
    this.#demandNoError(await this.#call('Queue', []));
    await this.#checkSize();
  }

  async enqueue(item: string): Promise<void> {
    this.#demandNoError(await this.#call('enqueue', [...this.held, item], item));
    await this.#checkSize();
  }

  /** Enqueues on a queue that may be full: designs differ on whether capacity − 1 items are enough. */
  async offer(item: string): Promise<void> {
    const { held } = this;
    const check = await this.#call('enqueue', held, item);
    this.#allowRefusal(check);
    const mayAccept = held.length < this.capacity && !check.threw;
    const size = await this.#call('size', held);
    if (mayAccept && size.gave === held.length + 1) check.held = [...held, item];
    else this.#hasBeenFull = true;
    size.held = check.held;
    this.#judgeSize(check, size);
  }

  async dequeue(): Promise<void> {
    const [wanted, ...rest] = this.held;
    const check = await this.#call('dequeue', rest);
    if (wanted === undefined) {
      this.#allowRefusal(check);
      if (this.calls.some(({ item }) => item === check.gave)) this.#fail(check, check.call, null);
    } else {
      this.#demandNoError(check);
      if (check.gave !== wanted) this.#fail(check, check.call, wanted);
    }
    await this.#checkSize();
  }

  async #call(method: Method, held: string[], item?: string): Promise<QueueCall> {
    const queue = this.#queue;
    const calls: Record<Method, () => Promise<CallResult>> = {
      Queue: () => queue.make(this.capacity),
      enqueue: () => queue.enqueue(present(item)),
      dequeue: () => queue.dequeue(this.held.length === 0),
      size: () => queue.size(),
    };
    const check = { ...(await calls[method]()), method, item, held };
    this.calls.push(check);
    return check;
  }

  async #checkSize(): Promise<void> {
    const change = present(this.latest);
    if (change.method !== 'Queue') this.#ringChecker.checkLatestCall();
    this.#judgeSize(change, await this.#call('size', change.held));
  }

  #judgeSize(change: QueueCall, size: QueueCall): void {
    this.#demandNoError(size);
    const call = text('callAfter', { call: size.call, previous: change.call });
    if (size.gave !== size.held.length) this.#fail(size, call, size.held.length, change);
  }

  #demandNoError(check: QueueCall): void {
    if (check.threw) throw this.grader.errorIn(check, check.threw, this.#hint());
  }

  /** An empty or a full queue may throw, but a misspelt name is still a mistake. */
  #allowRefusal(check: QueueCall): void {
    if (check.threw && isSlip(check.threw, this.grader.source)) throw this.grader.errorIn(check, check.threw);
  }

  #fail(check: QueueCall, call: string | LabText, wanted: string | number | null, cause = check): never {
    const what = this.grader.mismatch({ call, gave: check.gave }, wanted);
    throw new TestFailure(what, { hint: this.#hint(), wrongCall: check.story, causingCall: cause.story });
  }

  #hint(): Hint | undefined {
    return (this.#hasBeenFull ? fullHint : queueHint)(this, this.grader.source);
  }

  #newCalls(): string[] {
    const fresh = this.calls.slice(this.#shownChecks);
    this.#shownChecks = this.calls.length;
    return fresh.map(({ story }) => story);
  }

  /** A wrong dequeue has taken another item than the oldest, or none. */
  #reallyHeldAfter(check: QueueCall): string[] {
    if (check.method !== 'dequeue') return check.held;
    const before = this.calls[this.calls.indexOf(check) - 1]?.held ?? [];
    const taken = before.findIndex((item) => item === check.gave);
    return before.filter((_, place) => place !== taken);
  }

  #picture(frame?: GameFrame): Picture {
    const check = present(this.latest);
    return (look) => {
      const queueFields = this.#fields.fieldsAt(check, this);
      const game = frame && gamePicture({ ...frame, names: namesIn(queueFields), show: ['pointers'] });
      return [game, queuePicture(queueFields, this.#reallyHeldAfter(check), look)];
    };
  }
}

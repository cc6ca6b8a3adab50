import type { Datum } from '../../../../runtimes/protocol.js';
import { type CallResult, type Grader, value } from '../../grading/grader.js';

/** The names under which a pupil's class does a queue's work. */
export interface QueueApi {
  className: string;
  enqueue: string;
  dequeue: string;
  /** Reads the oldest item, for a `dequeue` that only removes it. */
  peek?: string;
  size: string;
  isSizeField?: boolean;
  /** It cannot hold strings, so each item is given to it as a number. */
  takesNumbers?: boolean;
}

/** These numbers fit any type, even a `char`, and none is a usual mark for an empty slot. */
const FIRST_CODE = 33;
const CODES = 94;

const TESTED = 0;
const PROBED = 1;

/** One object of the pupil's class. A probe is an experiment that she does not see. */
export class PupilsQueue {
  #latest?: CallResult;
  #itemsByCode = new Map<Datum, string>();
  #given = 0;

  constructor(
    private grader: Grader,
    private api: QueueApi,
    private isProbe = false,
  ) {}

  async make(capacity: number): Promise<CallResult> {
    return this.#keep(
      await this.grader.attempt({ ...this.#target, name: this.api.className, args: [value(capacity)], makes: true }),
    );
  }

  enqueue(item: string): Promise<CallResult> {
    const code = FIRST_CODE + (this.#given++ % CODES);
    if (this.api.takesNumbers) this.#itemsByCode.set(code, item);
    return this.#call(this.api.enqueue, this.api.takesNumbers ? code : item, JSON.stringify(item));
  }

  /** An empty queue has nothing to peek at. */
  async dequeue(isEmpty = false): Promise<CallResult> {
    const { peek, dequeue } = this.api;
    if (!peek || isEmpty) return this.itemFrom(dequeue);
    const peeked = await this.itemFrom(peek);
    if (peeked.threw) return peeked;
    const removed = await this.#call(dequeue);
    return removed.threw ? removed : { ...peeked, fields: removed.fields, story: `${peeked.story}; ${removed.story}` };
  }

  async size(): Promise<CallResult> {
    const { size, isSizeField } = this.api;
    if (!isSizeField || !this.#latest) return this.#call(size);
    const gave = this.#latest.fields.find(([name]) => name === size)?.[1] ?? null;
    return this.grader.answerOf(size, { ...this.#latest, gave, threw: undefined });
  }

  /** Calls a method that should give an item. */
  async itemFrom(name: string): Promise<CallResult> {
    const answer = await this.#call(name);
    return this.grader.answerOf(answer.call, { ...answer, gave: this.#decoded(answer.gave) });
  }

  /** Empties every slot of one of its arrays, and says whether that could be done. */
  blank(name: string): Promise<boolean> {
    return this.grader.blank(name, this.#target.on);
  }

  get #target() {
    return { on: this.isProbe ? PROBED : TESTED, isQuiet: this.isProbe };
  }

  async #call(name: string, item?: string | number, shown?: string): Promise<CallResult> {
    return this.#keep(
      await this.grader.attempt({ ...this.#target, name, args: [item ?? []].flat().map(value), shown }),
    );
  }

  #keep(answer: CallResult): CallResult {
    const fields = answer.fields.map(([name, held]): CallResult['fields'][number] => [
      name,
      Array.isArray(held) ? held.map((slot) => this.#decoded(slot)) : held,
    ]);
    this.#latest = { ...answer, fields };
    return this.#latest;
  }

  #decoded(datum: Datum): Datum {
    return this.#itemsByCode.get(datum) ?? datum;
  }
}

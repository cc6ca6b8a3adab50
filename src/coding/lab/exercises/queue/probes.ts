// Small experiments on a pupil's class, each on a new object. An error only means "no": the trials will show it.
import type { Datum } from '../../../../runtimes/protocol.js';
import type { CallResult, Grader } from '../../grading/grader.js';
import { TestFailure } from '../../grading/test-failure.js';
import { PupilsQueue, type QueueApi } from './pupils-queue.js';

export const PROBE_CAPACITY = 8;

class ProbeFailed extends Error {}

async function succeeding(call: Promise<CallResult>): Promise<CallResult> {
  const answer = await call;
  if (answer.threw) throw new ProbeFailed();
  return answer;
}

const gave = async (call: Promise<CallResult>): Promise<Datum> => (await succeeding(call)).gave;

export class Probes {
  constructor(private grader: Grader) {}

  /** What making an object gives, if one can be made. */
  opening(api: QueueApi): Promise<CallResult | undefined> {
    return this.#on(api, [], async (_, latest) => latest);
  }

  async takesAnItem(api: QueueApi): Promise<boolean> {
    return !!(await this.#on(api, ['A'], async () => true));
  }

  /** What two dequeues answer, after A and B have been enqueued. */
  async twoDequeues(api: QueueApi): Promise<CallResult[]> {
    const dequeueTwice = async (queue: PupilsQueue) => [
      await succeeding(queue.dequeue()),
      await succeeding(queue.dequeue()),
    ];
    return (await this.#on(api, ['A', 'B'], dequeueTwice)) ?? [];
  }

  firstSize(api: QueueApi): Promise<Datum | undefined> {
    return this.#on(api, [], (queue) => gave(queue.size()));
  }

  /** Whether the size follows two enqueues and a dequeue. */
  async counts(api: QueueApi): Promise<boolean> {
    const follows = await this.#on(api, [], async (queue) => {
      const sizes = [await gave(queue.size())];
      for (const change of [() => queue.enqueue('A'), () => queue.enqueue('B'), () => queue.dequeue()]) {
        await succeeding(change());
        sizes.push(await gave(queue.size()));
      }
      return sizes.every((size, place) => size === [0, 1, 2, 1][place]);
    });
    return !!follows;
  }

  /** The arrays that the items are copied to, but not taken from: the queue does as well after they have been wiped. */
  async otherArrays(api: QueueApi): Promise<Set<string>> {
    const items = ['A', 'B', 'C'];
    const afterDequeue = <T>(act: (queue: PupilsQueue, latest: CallResult) => Promise<T>) =>
      this.#on(api, items, async (queue) => act(queue, await succeeding(queue.dequeue())));
    const holdsAnItem = (held: unknown) => Array.isArray(held) && items.some((item) => held.includes(item));
    const fields = (await afterDequeue(async (_, latest) => latest.fields)) ?? [];

    const found = new Set<string>();
    for (const [name] of fields.filter(([, held]) => holdsAnItem(held))) {
      const isUnharmed = await afterDequeue(async (queue) => {
        await succeeding(queue.enqueue('D'));
        if (!(await queue.blank(name))) return false;
        for (const item of ['B', 'C', 'D']) if ((await gave(queue.dequeue())) !== item) return false;
        return true;
      });
      if (isUnharmed) found.add(name);
    }
    return found;
  }

  async #on<T>(api: QueueApi, items: string[], act: (queue: PupilsQueue, latest: CallResult) => Promise<T>) {
    const queue = new PupilsQueue(this.grader, api, true);
    try {
      let latest = await succeeding(queue.make(PROBE_CAPACITY));
      for (const item of items) latest = await succeeding(queue.enqueue(item));
      return await act(queue, latest);
    } catch (error) {
      if (error instanceof ProbeFailed || error instanceof TestFailure) return undefined;
      throw error;
    }
  }
}

import { Timeline } from '../../../../core/engine/timeline.js';
import type { Cell } from '../../../../core/structures/cell.js';
import { at } from '../../../../core/structures/checked.js';
import { itemsOf } from '../../../../core/structures/queue.js';
import type { Datum } from '../../../../runtimes/protocol.js';
import type { Grader } from '../../grading/grader.js';
import { consoleOf, pointingAt, rowsOf, withChar } from '../../pictures/game.js';
import type { QueueApiSearch } from './find-methods.js';
import { Tester } from './tester.js';

const TICKS = 60;
const LAP_MOVES = 120;
const NOWHERE = { x: -1, y: -1 };

/** Items are strings, which a queue cannot change and a pupil can print. */
const itemOf = ({ x, y }: Cell) => `${x},${y}`;

function cellOf(item: Datum): Cell {
  const match = typeof item === 'string' && /^(\d+),(\d+)$/.exec(item);
  return match ? { x: Number(match[1]), y: Number(match[2]) } : NOWHERE;
}

/** A to Z, and then A2 to Z2, so that no item is like another. */
const letter = (count: number) =>
  String.fromCharCode(65 + (count % 26)) + (count < 26 ? '' : Math.floor(count / 26) + 1);

type CallSequence = 'trialDrill' | 'trialOverfill' | 'trialLaps';

/** The trials of a pupil's queue. */
export class QueueTrials {
  #testers: Tester[] = [];
  #letters = 0;

  constructor(
    private grader: Grader,
    private survey: QueueApiSearch,
  ) {}

  get calls(): number {
    return this.#testers.reduce((sum, { calls }) => sum + calls.length, 0);
  }

  /**
   * The snake stops growing at `room` segments. Given that, it goes on trying, and the queue must refuse. The cell that
   * is erased is the one that the pupil's `dequeue` returned.
   */
  async game(capacity: number, seed: number, room?: number): Promise<void> {
    const queue = this.#begin(room ? 'trialFullGame' : 'trialGame', capacity);
    queue.trial.isGame = true;
    const ring = { capacity: (room ?? capacity - 1) + 1, overflow: 'refuse' } as const;
    const timeline = new Timeline({ ...ring, seed, cols: 10, rows: 7, pilot: 'greedy' });
    const opening = async () => {
      await queue.make();
      for (const cell of itemsOf(timeline.program.body)) await queue.enqueue(itemOf(cell));
    };
    await queue.moment(opening, () => consoleOf(timeline));

    while (timeline.tick < TICKS) {
      const before = itemsOf(timeline.program.body);
      const { score } = timeline.program;
      timeline.step(1);
      if (timeline.hasEnded) return;
      const { head, body } = timeline.program;
      const hasGrown = body.size > before.length;
      const move = async () => {
        if (room && !hasGrown && timeline.program.score > score) await queue.offer(itemOf(head));
        if (!hasGrown) await queue.dequeue();
        await queue.enqueue(itemOf(head));
      };
      await queue.moment(move, (hasFailed) => {
        if (!hasFailed || queue.latest?.method !== 'dequeue') return consoleOf(timeline);
        const tail = at(before, 0);
        const rows = withChar(withChar(rowsOf(timeline), tail, 'O'), cellOf(queue.latest.gave), ' ');
        return pointingAt(consoleOf(timeline, rows), tail);
      });
    }
  }

  /** Dequeues from the empty queue, fills it to capacity − 1 and drains it. Each round starts one slot further back. */
  async drill(capacity: number, rounds = capacity + 1): Promise<void> {
    const queue = await this.#opened('trialDrill', capacity);
    for (let round = 0; round < rounds; round++) {
      await queue.moment(() => queue.dequeue());
      await this.#fill(queue);
      await this.#drain(queue);
    }
  }

  /** Keeps it nearly full for many laps, which shows up a queue that moves its items only now and then. */
  async laps(capacity: number): Promise<void> {
    const queue = await this.#opened('trialLaps', capacity);
    await this.#fill(queue);
    for (let move = 0; move < LAP_MOVES; move++) {
      await queue.moment(async () => {
        await queue.dequeue();
        await queue.enqueue(letter(this.#letters++));
      });
    }
  }

  /** Offers more than the queue can hold, starting from several slots. Resolves to how many it held. */
  async overfill(capacity: number): Promise<number> {
    const queue = await this.#opened('trialOverfill', capacity);
    let room = 0;
    for (let round = 0; round < capacity; round++) {
      await this.#fill(queue);
      for (let extra = 0; extra < 2; extra++) await queue.moment(() => queue.offer(letter(this.#letters++)));
      room = queue.held.length;
      await this.#drain(queue);
      // A full ring would come back to where it began.
      if (room < capacity) continue;
      await queue.moment(() => queue.enqueue(letter(this.#letters++)));
      await this.#drain(queue);
    }
    return room;
  }

  #begin(name: 'trialGame' | 'trialFullGame' | CallSequence, capacity: number): Tester {
    const isSteady = name !== 'trialDrill' && name !== 'trialOverfill';
    const setting = { ...this.survey, capacity, isSteady, guide: this.#testers[0] };
    const tester = new Tester(this.grader, this.grader.begin(name, { capacity }), setting);
    this.#testers.push(tester);
    this.#letters = 0;
    return tester;
  }

  async #opened(name: CallSequence, capacity: number): Promise<Tester> {
    const queue = this.#begin(name, capacity);
    await queue.moment(() => queue.make());
    return queue;
  }

  async #fill(queue: Tester): Promise<void> {
    while (queue.held.length < queue.capacity - 1) await queue.moment(() => queue.enqueue(letter(this.#letters++)));
  }

  async #drain(queue: Tester): Promise<void> {
    while (queue.held.length > 0) await queue.moment(() => queue.dequeue());
  }
}

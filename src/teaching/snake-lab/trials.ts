import { Timeline } from '../../engine/timeline.js';
import type { GameOptions } from '../../input/options.js';
import { Classroom } from '../../programs/classroom.js';
import type { Cell } from '../../structures/cell.js';
import { present } from '../../structures/checked.js';
import { RingQueue } from '../../structures/ring-queue.js';
import type { Call } from './sandbox/protocol.js';

/** One call, and what a right queue does with it. */
export interface Check {
  call: Call;
  /** The game's tick; in a drill, how many items have gone in or been asked for. */
  moment: number;
  /** What the call returns; null for nothing. */
  wanted: string | number | null;
  /** What the queue holds afterwards, oldest first. */
  held: string[];
}

/** One queue's life: a game, or a drill of what no game does. */
export interface Trial {
  capacity: number;
  gameOptions?: GameOptions;
  checks: Check[];
}

const TICKS = 60;
const GAMES = [
  { capacity: 8, seed: 1 },
  { capacity: 5, seed: 2 },
  { capacity: 13, seed: 3 },
];
const DRILLS = [4, 7, 2];
const NOWHERE = { x: -1, y: -1 };

/** Items are strings, which a queue cannot change and a pupil can print. */
const itemOf = ({ x, y }: Cell) => `${x},${y}`;

export function cellOfItem(item: unknown): Cell | undefined {
  const match = typeof item === 'string' && /^(\d+),(\d+)$/.exec(item);
  return match ? { x: Number(match[1]), y: Number(match[2]) } : undefined;
}

/** Starts a trial, and gives the function that adds an item to it or, given none, takes one. The size is asked each time. */
function startTrial(capacity: number, gameOptions?: GameOptions): [Trial, (moment: number, item?: string) => void] {
  const checks: Check[] = [];
  const add = (call: Call, moment: number, wanted: string | null, held: string[]) =>
    checks.push({ call, moment, wanted, held }, { call: ['size'], moment, wanted: held.length, held });
  add(['new', capacity], 0, null, []);
  return [
    { capacity, gameOptions, checks },
    (moment, item) => {
      const { held } = present(checks.at(-1));
      if (item) add(['enqueue', item], moment, null, [...held, item]);
      else add(['dequeue'], moment, held[0] ?? null, held.slice(1));
    },
  ];
}

/** A game that tells of each cell enqueued, and erases whichever cell `onDequeue` gives in place of the true tail. */
function gameWith(
  options: GameOptions,
  onEnqueue: (tick: number, cell: Cell) => void,
  onDequeue: (tick: number, tail: Cell) => Cell,
) {
  return new Timeline(
    options,
    (setup) =>
      new Classroom(
        setup,
        class extends RingQueue<Cell> {
          constructor(...parts: ConstructorParameters<typeof RingQueue<Cell>>) {
            super(...parts);
            this.clock = parts[2];
          }

          private clock: { tick: number };

          override enqueue(cell: Cell) {
            super.enqueue(cell);
            onEnqueue(this.clock.tick, cell);
          }

          override dequeue() {
            return onDequeue(this.clock.tick, present(super.dequeue()));
          }
        },
      ),
  );
}

/** The snake stops growing at capacity − 1, so no design is ever asked what it does when full. */
function gameTrial({ capacity, seed }: (typeof GAMES)[number]): Trial {
  const options: GameOptions = { capacity, seed, cols: 10, rows: 7, overflow: 'refuse', pilot: 'greedy' };
  const [trial, act] = startTrial(capacity, options);
  const timeline = gameWith(
    options,
    (tick, cell) => act(tick, itemOf(cell)),
    (tick, tail) => {
      act(tick);
      return tail;
    },
  );
  while (timeline.tick < TICKS && !timeline.hasEnded) timeline.step(1);
  return trial;
}

/** Dequeues from the empty queue, fills it and drains it, starting from every slot in turn. */
function drill(capacity: number): Trial {
  const [trial, act] = startTrial(capacity);
  let moment = 0;
  let letters = 0;
  for (let round = 0; round <= capacity; round++) {
    act(++moment);
    for (let n = 1; n < capacity; n++) act(++moment, String.fromCharCode(65 + (letters++ % 26)));
    for (let n = 1; n < capacity; n++) act(++moment);
  }
  return trial;
}

export const allTrials = (): Trial[] => [...GAMES.map(gameTrial), ...DRILLS.map(drill)];

/** A trial's game, in which the cell erased on each tick is the one that the pupil's `dequeue` returned. */
export function playBack({ gameOptions, checks }: Trial, returned: unknown[]): Timeline | undefined {
  return (
    gameOptions &&
    gameWith(
      gameOptions,
      () => {},
      (tick) =>
        cellOfItem(returned[checks.findIndex(({ call, moment }) => moment === tick && call[0] === 'dequeue')]) ??
        NOWHERE,
    )
  );
}

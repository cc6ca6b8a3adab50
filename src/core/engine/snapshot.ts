import type { Status } from '../programs/program.js';
import type { Direction } from '../structures/cell.js';
import { isRing, itemsOf } from '../structures/queue.js';
import type { Checkpoint } from './history.js';

/** A plain copy of a game's state, safe to keep. */
export interface Snapshot {
  /** Ticks completed. */
  tick: number;
  /** Steps done of the next tick; 0 between ticks. */
  line: number;
  /** `broken`: stopped by a planted bug, or by the end of a linear queue. */
  status: Status;
  direction: Direction;
  /** Tail first, as the structure holds it. */
  body: { x: number; y: number }[];
  food: { x: number; y: number; value: number }[];
  score: number;
  /** `pk` and `kk` are as the convention writes them. Null where the snake is in no ring. */
  queue: { pk: number; kk: number; size: number; capacity: number } | null;
}

export function snapshotOf({ program, heading }: Checkpoint, tick: number, line: number): Snapshot {
  const { body } = program;
  return {
    tick,
    line,
    status: line > 0 ? 'alive' : program.status,
    direction: heading,
    body: itemsOf(body).map(({ x, y }) => ({ x, y })),
    food: program.food.map(({ x, y, value }) => ({ x, y, value })),
    score: program.score,
    queue: isRing(body) ? { pk: body.pk, kk: body.kk, size: body.size, capacity: body.slots.length } : null,
  };
}

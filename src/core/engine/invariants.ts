import type { GameKey, MessageArgs } from '../../i18n/translator.js';
import type { Program } from '../programs/program.js';
import { type Cell, sameCell } from '../structures/cell.js';
import { SNAKE } from '../structures/grid-map.js';
import { isLinked } from '../structures/linked-nodes.js';
import { isLinear, isRing, itemsOf } from '../structures/queue.js';

/** A rule that should always hold, and does not. */
export interface Fault {
  key: GameKey;
  args: MessageArgs;
  /** Where to look on the board. */
  cell?: Cell;
}

/** A linear queue never wraps, so once its last slot is written, the snake cannot move again. */
export function ranOut({ body, status }: Program): Fault | undefined {
  if (!isRing(body) || !isLinear(body) || !body.isFull || status === 'won') return undefined;
  return { key: 'ranOut', args: { n: body.slots.length - body.size } };
}

/** Checks a program from outside. It knows what must be true, and nothing of which bug was planted. */
export function brokenInvariant({ body, map, head, food }: Program): Fault | undefined {
  if (isRing(body)) {
    const n = body.slots.length;
    if (body.kk >= n) return { key: 'faultPointer', args: { slot: body.kk, last: n - 1 }, cell: head };
    if (body.size < 0) return { key: 'faultSize', args: { a: body.kk, b: body.pk, size: body.size, n } };
  }
  // One of them is the node that was freed.
  if (isLinked(body) && body.isCutOff) return { key: 'faultLost', args: { n: body.unreachable.length - 1 } };
  if (!map) return undefined;

  const taken = [...itemsOf(body), ...food];
  const misplaced = food.find((cell) => taken.some((other) => other !== cell && sameCell(other, cell)));
  if (misplaced) return { key: 'faultFood', args: { cell: misplaced }, cell: misplaced };
  if (map.peek(head) !== SNAKE) {
    return { key: 'faultMap', args: { cell: head, index: map.indexOf(head), value: map.peek(head) }, cell: head };
  }
  return undefined;
}

/** An overwrite leaves segments on the board that the queue no longer holds. Play goes on. */
export function forgottenSegments({ body, map, food }: Program): Fault | undefined {
  if (!map || body.overflow !== 'overwrite') return undefined;
  const onBoard = map.cells.length - map.free - food.length;
  return onBoard > body.size ? { key: 'faultForgotten', args: { n: onBoard, size: body.size } } : undefined;
}

import type { Show } from '../../core/input/look.js';
import { type Cell, sameCell } from '../../core/structures/cell.js';
import type { LinkedNodes } from '../../core/structures/linked-nodes.js';
import { hasStep, stepsOf } from '../../core/structures/steps.js';
import type { Names } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import type { QueueMoment } from '../../ui/frames/frame.js';
import { haltedOperation } from '../../ui/frames/operation.js';

export const LOCALS = ['before', 'node', 'old'] as const;

/** How a list is to be shown, at whichever moment. */
export interface ListLook {
  names: Names;
  show: Show;
  say: Translator;
  /** The keyboard's place: a slot of a table, or else a place among the nodes. */
  cursor?: number;
}

/** A list at one moment, with what every picture of it needs to know. */
export interface ListView extends ListLook {
  list: LinkedNodes<unknown>;
  holdsSnake: boolean;
  /** The pointers of an operation that is under way. */
  locals: Partial<Record<(typeof LOCALS)[number], number>>;
  /** A program's own pointers, besides its front and its rear. */
  others: readonly { name: string; pointer: number }[];
  /** The place among the nodes where the latest step happened. */
  place?: number;
  /** The node that has just been added, and the one that is pointed at. */
  added?: number;
  lit?: number;
  /** The places among the nodes that no path from the front leads to. */
  unreachable: Set<number>;
  /** A table's slot that has been taken, and whose link back has not been written yet. */
  withoutPrev?: number;
}

/** A free slot's link back means nothing, and goes on meaning nothing until it is written. */
export const hasPrev = ({ list, withoutPrev }: ListView, pointer: number, isFree: boolean): boolean =>
  !!list.design.isDouble && !isFree && pointer !== withoutPrev;

/** The node at one of the keyboard's places. */
export const pointerAt = (list: LinkedNodes<unknown>, index?: number): number | undefined =>
  index === undefined || list.design.table ? index : list.order[index];

function litNode(list: LinkedNodes<unknown>, { pointing }: QueueMoment): number | undefined {
  if (pointing?.panel === 'queue') return pointerAt(list, pointing.index);
  const cell = pointing?.cell;
  return cell && list.order.findLast((pointer) => sameCell(list.nodeAt(pointer).item as Cell, cell));
}

/** The frame's queue must be a linked one. */
export function listView(frame: QueueMoment, look: ListLook): ListView {
  const list = frame.queue as LinkedNodes<unknown>;
  const done = haltedOperation(frame)?.done ?? [];
  const before = stepsOf(done, 'list.before', 'list.walk').at(-1)?.node;
  const node = stepsOf(done, 'list.new')[0]?.node;
  const [made] = stepsOf(frame.steps, 'list.new');
  const changed = stepsOf(frame.steps, 'list.new', 'list.old').at(-1)?.place;
  return {
    ...look,
    list,
    holdsSnake: frame.holdsSnake,
    locals: { before, node, old: stepsOf(done, 'list.old')[0]?.node },
    others: (frame.kind === 'found' && frame.others) || [],
    place: changed ?? (before === undefined ? undefined : list.order.indexOf(before)),
    added: made?.node,
    lit: litNode(list, frame),
    unreachable: new Set(list.unreachable),
    withoutPrev: list.design.table && !hasStep(done, 'list.prev') ? node : undefined,
  };
}

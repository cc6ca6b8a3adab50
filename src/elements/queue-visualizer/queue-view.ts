import type { Key } from '../../locales/say.js';
import type { Step } from '../../structures/log.js';
import { placeOf, type Queue } from '../../structures/queue.js';
import type { Ends } from '../shared/pointers.js';

/** All that the queue's pictures are drawn from. */
export interface QueueView {
  queue: Queue<unknown>;
  /** What has just been done to it. */
  steps: readonly Step[];
  ends: Ends;
  isSnake: boolean;
  /** Whether its pointers advance with `% n`; a planted bug leaves that out. */
  wraps: boolean;
  written?: number;
  read?: number;
  /** The slot that the latest copy or comparison looked at. */
  visited?: number;
  /** Copies have been made into every slot from this one to the last in use. */
  copiedFrom?: number;
  lit?: number;
}

/** Finds the slots that the steps touched. */
export function touchedSlots(queue: Queue<unknown>, steps: readonly Step[], isHalted: boolean): Partial<QueueView> {
  const latest = (label: string) => steps.findLast((step) => step.label === label);
  const write = latest('queue.write');
  const last = isHalted ? steps.at(-1) : undefined;
  return {
    written: write && (write.slot ?? queue.size - 1),
    read: latest('queue.read')?.slot,
    visited: last?.label === 'queue.copy' ? last.from : last?.label === 'scan.compare' ? last.slot : undefined,
    copiedFrom: queue.kind === 'shift' ? latest('queue.copy')?.to : undefined,
  };
}

/** How a slot looks, and what that means. */
export function slotState(
  { queue, steps, written, read, visited, lit }: QueueView,
  slot: number,
): { look: string; keys: Key[] } {
  const place = placeOf(queue, slot);
  // Written, but kk has yet to move past it.
  const isArriving = slot === written && steps.at(-1)?.label === 'queue.write';
  const state = place >= 0 ? 'live' : queue.slots[slot] === undefined ? 'empty' : isArriving ? 'item' : 'stale';
  const touch = slot === written ? 'written' : slot === read || slot === visited ? 'read' : undefined;
  const look = [place >= 0 && place === queue.size - 1 ? 'head' : state, touch, slot === lit && 'lit'];
  return { look: look.filter(Boolean).join(' '), keys: touch ? [state, touch] : [state] };
}

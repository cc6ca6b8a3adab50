import { nothing } from 'lit';
import type { Frame } from '../frames/frame.js';
import type { Names, Pointer } from '../i18n/phrase.js';
import type { Say } from '../i18n/say.js';
import { sameCell, type Cell } from '../structures/cell.js';
import { placeOf } from '../structures/queue.js';
import { stepsOf } from '../structures/steps.js';
import { boxText, pointerMark, type Slot } from './slots.js';
import { classes } from './widgets.js';

/** A frame's queue, with what the row and the ring both need to know of it. */
export interface QueueView {
  frame: Frame;
  names: Names;
  written?: number;
  read?: number;
  /** The slot that a copy or a comparison is looking at, while the game is halted there. */
  visited?: number;
  /** Copies have been made into every slot from this one to the last in use. */
  copiedFrom?: number;
  lit?: number;
}

interface SlotState {
  /** `item`: written, but kk has yet to move past it. */
  content: 'head' | 'live' | 'item' | 'stale' | 'empty';
  touch?: 'written' | 'read';
}

function visitedSlot({ steps, game }: Frame): number | undefined {
  const step = game?.line ? steps.at(-1) : undefined;
  if (step?.label === 'queue.copy') return step.from;
  return step?.label === 'scan.compare' ? step.slot : undefined;
}

/** The slot that is pointed at, or the newest that holds the cell that is. */
function litSlot({ queue, pointing }: Frame): number | undefined {
  if (pointing?.panel === 'queue') return pointing.index;
  if (!pointing?.cell) return undefined;
  for (let place = queue.size - 1; place >= 0; place--) {
    const slot = queue.slotOf(place);
    if (sameCell(queue.slots[slot] as Cell | undefined, pointing.cell)) return slot;
  }
  return undefined;
}

export function queueView(frame: Frame, names: Names): QueueView {
  const { queue, steps } = frame;
  const write = stepsOf(steps, 'queue.write').at(-1);
  return {
    frame,
    names,
    written: write && (write.slot ?? queue.size - 1),
    read: stepsOf(steps, 'queue.read').at(-1)?.slot,
    visited: visitedSlot(frame),
    copiedFrom: queue.kind === 'shift' ? stepsOf(steps, 'queue.copy').at(-1)?.to : undefined,
    lit: litSlot(frame),
  };
}

function contentOf({ frame: { queue, steps }, written }: QueueView, slot: number): SlotState['content'] {
  const place = placeOf(queue, slot);
  if (place >= 0) return place === queue.size - 1 ? 'head' : 'live';
  if (queue.slots[slot] === undefined) return 'empty';
  return slot === written && steps.at(-1)?.label === 'queue.write' ? 'item' : 'stale';
}

export function stateOf(view: QueueView, slot: number): SlotState {
  const content = contentOf(view, slot);
  if (slot === view.written) return { content, touch: 'written' };
  return slot === view.read || slot === view.visited ? { content, touch: 'read' } : { content };
}

export function lookOf(view: QueueView, slot: number): string {
  const { content, touch } = stateOf(view, slot);
  return classes(content, touch, slot === view.lit && 'lit');
}

/** A slot's state in words, with the pointers that stand at it. */
export function describeSlot(view: QueueView, slot: number, say: Say): string {
  const { content, touch } = stateOf(view, slot);
  const { pk, kk } = view.frame.pointers;
  const words = [
    say(content === 'head' ? 'live' : content),
    touch && say(touch),
    slot === pk && view.names.pk,
    slot === kk && view.names.kk,
  ];
  return words.filter(Boolean).join(', ');
}

export function markBelow(
  { frame: { queue, pointers }, names, copiedFrom = Infinity }: QueueView,
  slot: number,
): unknown {
  const mark = (pointer: Pointer) => pointerMark(names[pointer], pointer);
  if (slot === pointers.pk) return slot === pointers.kk ? [mark('pk'), mark('kk')] : mark('pk');
  if (slot === pointers.kk) return mark('kk');
  return slot >= copiedFrom && slot < queue.size ? '→' : nothing;
}

/** One slot of the queue, as a box in a row. */
export function queueSlot(view: QueueView, slot: number, say: Say): Slot {
  const value = view.frame.queue.slots[slot];
  return {
    value,
    look: lookOf(view, slot),
    // Nobody can listen to a row that changes on every tick.
    spoken: view.frame.isRunning ? undefined : `${slot} ${boxText(value)} ${describeSlot(view, slot, say)}`,
    below: markBelow(view, slot),
  };
}

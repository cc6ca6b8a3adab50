import { startOf } from '../../core/structures/convention.js';
import { isTable } from '../../core/structures/linked-nodes.js';
import { isLinear, isRing, numberOf, type QueueState, type RingState } from '../../core/structures/queue.js';
import { KK, type Phrase, phrase, PK, type Pointer } from '../../i18n/phrase.js';
import { ahead, inNumbers } from '../../ui/views/formulas.js';
import type { Mistake } from './question.js';
import { conventionIn } from './statement.js';

// These take and give slots as the convention writes them.

export function slotAfter(ring: RingState, slot: number): number {
  const base = numberOf(ring);
  return isLinear(ring) ? slot + 1 : ((slot - base + 1) % ring.slots.length) + base;
}

export const slotBefore = (ring: RingState, slot: number): number =>
  ((slot - numberOf(ring) - 1 + ring.slots.length) % ring.slots.length) + numberOf(ring);

/** Where slots count from 1, a wrap by habit leads to a slot that is not there. */
export const slotZero = (ring: RingState): Mistake => [
  numberOf(ring) > 0 && !isLinear(ring) ? 0 : undefined,
  'noSlotZero',
];

/** A phone's numeric keypad may have no minus sign. */
export function keypadFor(queue: QueueState): 'text' | 'numeric' {
  if (!isRing(queue)) return isTable(queue) && numberOf(queue) === 0 ? 'text' : 'numeric';
  const lowest = Math.min(...startOf(conventionIn(queue), queue.slots.length));
  return numberOf(queue, lowest) < 0 ? 'text' : 'numeric';
}

/** The working for a pointer that has taken so many steps to reach `to`. */
export function movedOn(ring: RingState, which: Pointer, steps: number, to: number): Phrase {
  const name = which === 'pk' ? PK : KK;
  if (steps === 0) return phrase`${name} = ${to}`;
  return phrase`${name} = ${inNumbers(ahead(conventionIn(ring), `${ring[which]}`, steps), ring)} = ${to}`;
}

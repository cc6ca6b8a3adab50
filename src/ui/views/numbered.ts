import { numberOf, type QueueState } from '../../core/structures/queue.js';
import type { Step } from '../../core/structures/steps.js';

/** A step with its slots under the numbers that they are shown with. */
export function numbered<S extends Step>(step: S, queue: QueueState): S {
  const base = numberOf(queue);
  const known: Step = step;
  switch (known.label) {
    case 'queue.front':
    case 'queue.rear':
    case 'queue.start':
    case 'queue.enter':
    case 'queue.reset':
      return { ...step, from: known.from + base, to: known.to + base };
    default:
      return 'slot' in known && known.slot !== undefined ? { ...step, slot: known.slot + base } : step;
  }
}

import { property } from 'lit/decorators.js';
import { pointersAttribute } from '../../core/input/look.js';
import { QUEUE } from '../../core/input/queue-setup.js';
import { type ConventionName, hasRear } from '../../core/structures/convention.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import { isRing, type Overflow } from '../../core/structures/queue.js';
import { define } from '../../ui/elements/define.js';
import { queueListing } from '../code/listings/queue.js';
import { listFigure } from '../list/figure.js';
import { listStyles } from '../list/styles.js';
import { DequeElement } from '../structure/deque-element.js';
import type { StructureKind } from '../structure/figure.js';
import { structureStyles } from '../structure/structure-element.js';
import { arrayFigure } from './figure.js';

const KIND: StructureKind = {
  format: QUEUE,
  listing: queueListing,
  pointers: pointersAttribute,
  // A game's snake may be in a linked list.
  figureOf: (drawing) => (isLinked(drawing.frame.queue) ? listFigure : arrayFigure)(drawing),
};

/**
 * A queue or a deque in an array, in any textbook's convention. Alone it has its own buttons; with `for`, it shows that
 * game's snake, or that console program's array.
 *
 * @tag queue-visualizer
 * @fires {CustomEvent<{ operation: string, item: unknown, ok: boolean }>} snake-change - A button or a method has done an operation, or been refused.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute or a call is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class QueueVisualizer extends DequeElement {
  static override styles = [structureStyles, listStyles];

  /** Slots, from 2 to 65,536; 8 by default. */
  @property() capacity?: number | string;
  /** The textbook's kind of queue, such as `last count`; `next spare` by default. */
  @property() convention?: ConventionName;
  /** What a full queue does; `refuse` by default. */
  @property() overflow?: Overflow;
  /** `both` makes it a deque. */
  @property() ends?: 'usual' | 'both';
  /** With `for` a `<console-program>`: its array, or several side by side, such as `k.x k.y`. */
  @property() array?: string;
  /** The front and the rear to begin with, such as `11 4`. With no rear, the second is the count. */
  @property() start?: string;

  constructor() {
    super(KIND);
  }

  /** The front, as the convention writes it. Null when following a game that has no ring. */
  get pk(): number | null {
    const { structure } = this;
    return isRing(structure) ? structure.pk : null;
  }

  /** The rear, as the convention writes it. Null where it has none, and when following a game that has no ring. */
  get kk(): number | null {
    const { structure } = this;
    return isRing(structure) && hasRear(structure.convention) ? structure.kk : null;
  }
}

define('queue-visualizer', QueueVisualizer);

declare global {
  interface HTMLElementTagNameMap {
    'queue-visualizer': QueueVisualizer;
  }
}

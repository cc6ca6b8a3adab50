import { property } from 'lit/decorators.js';
import { topAttribute } from '../../core/input/look.js';
import { STACK } from '../../core/input/stack-setup.js';
import type { RingState } from '../../core/structures/queue.js';
import { define } from '../../ui/elements/define.js';
import { stackListing } from '../code/listings/stack.js';
import { arrayFigure } from '../queue/figure.js';
import type { StructureKind } from '../structure/figure.js';
import { StructureElement, structureStyles } from '../structure/structure-element.js';
import { facts, fullness } from './facts.js';
import { searchStack } from './search-stack.js';

const KIND: StructureKind = {
  format: STACK,
  listing: stackListing,
  pointers: topAttribute,
  figureOf: (drawing) => ({
    ...arrayFigure(drawing),
    facts: () => facts(drawing.frame.queue as RingState, drawing),
    fullness: () => fullness(drawing.frame.queue as RingState, drawing),
    opening: 'stackMoves',
  }),
  frameOf: searchStack,
};

/**
 * A stack in an array. Alone it has its own buttons; with `for`, it shows the stack of a depth-first search on that game's board.
 *
 * @tag stack-visualizer
 * @fires {CustomEvent<{ operation: string, item: unknown, ok: boolean }>} snake-change - A button or a method has done an operation, or been refused.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class StackVisualizer extends StructureElement {
  static override styles = structureStyles;

  /** Slots, from 2 to 65,536; 8 by default. */
  @property() capacity?: number | string;
  /** What the top marks: the `last` item, which is the default, or the `next` free slot. Either may be `1-based`. */
  @property() convention?: 'last' | 'next' | '1-based' | 'last 1-based' | 'next 1-based';

  constructor() {
    super(KIND);
  }

  /** The top pointer, as the convention writes it. */
  get top(): number {
    return (this.structure as RingState).kk;
  }

  /** Puts any item on top, by default the next letter, and says whether the stack took it. */
  push(item?: unknown): boolean {
    return this.change((now) => now.add('push', item)) ?? false;
  }

  /** Removes the top item and returns it; undefined if there is none. */
  pop(): unknown {
    return this.change((now) => now.take('pop'));
  }

  /** The top item, which stays where it is; undefined if there is none. */
  peek(): unknown {
    return this.structure.at(this.size - 1);
  }
}

define('stack-visualizer', StackVisualizer);

declare global {
  interface HTMLElementTagNameMap {
    'stack-visualizer': StackVisualizer;
  }
}

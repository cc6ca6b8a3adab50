import { property } from 'lit/decorators.js';
import { InputError } from '../../core/input/input-error.js';
import { LIST } from '../../core/input/list-setup.js';
import { listPointersAttribute } from '../../core/input/look.js';
import { lackOfPlace } from '../../core/input/ops.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import { define } from '../../ui/elements/define.js';
import type { Frame, GameFrame } from '../../ui/frames/frame.js';
import { listListing } from '../code/listings/list.js';
import { DequeElement } from '../structure/deque-element.js';
import type { StructureKind } from '../structure/figure.js';
import type { Standalone } from '../structure/standalone.js';
import { structureStyles } from '../structure/structure-element.js';
import { listFigure } from './figure.js';
import { listStyles } from './styles.js';

const NOT_LINKED: Frame = {
  kind: 'message',
  cause: 'seek',
  isRunning: false,
  errors: [new InputError('errorNotLinked', {})],
};

const KIND: StructureKind = {
  format: LIST,
  listing: listListing,
  pointers: listPointersAttribute,
  figureOf: listFigure,
  frameOf: (game: GameFrame) => (isLinked(game.queue) ? game : NOT_LINKED),
};

/** A form's field gives its number as text. Anything else is no place. */
const placeIn = (place: unknown) => (typeof place === 'number' ? place : Number(String(place).trim() || NaN));

const checking =
  (method: 'insert' | 'remove', place: number) =>
  ({ queue: { size } }: Standalone) =>
    lackOfPlace(method, place, size, `${method}(${place})`);

/**
 * A linked list, as boxes and arrows or as a table of data and next. Alone it has its own buttons; with `for`, it shows that
 * game's linked snake.
 *
 * @tag list-visualizer
 * @fires {CustomEvent<{ operation: string, item: unknown, ok: boolean }>} snake-change - A button or a method has done an operation, or been refused.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute or a call is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class ListVisualizer extends DequeElement {
  static override styles = [structureStyles, listStyles];

  /** `double` gives each node a link back. */
  @property() links?: 'single' | 'double';
  /** Begins the list with a dummy node. `false` is off. */
  @property() sentinel?: boolean | string;
  /** `array` keeps the nodes in a table of data and next, with a free list. */
  @property() storage?: 'nodes' | 'array';
  /** A table's slots, from 2 to 65,536; 8 by default. */
  @property() capacity?: number | string;
  /** `1-based` counts a table's slots from 1, and makes 0 its null. */
  @property() convention?: '1-based';
  /** A table's slots in the order of the list, and then of the free list, such as `3 0 4`. The rest follow in rising order. */
  @property() slots?: string;

  constructor() {
    super(KIND);
  }

  /** Puts an item at a place, counted from 0, and says whether the list took it. */
  insert(place: number, item?: unknown): boolean {
    const at = placeIn(place);
    return this.change((now) => now.add('insert', item, at), checking('insert', at)) ?? false;
  }

  /** Removes the item at a place and returns it; undefined if there is none. With no place, the element leaves the page, as any does. */
  override remove(place?: number): unknown {
    if (place === undefined) return super.remove();
    const at = placeIn(place);
    return this.change((now) => now.take('remove', at), checking('remove', at));
  }
}

define('list-visualizer', ListVisualizer);

declare global {
  interface HTMLElementTagNameMap {
    'list-visualizer': ListVisualizer;
  }
}

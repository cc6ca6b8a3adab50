import { property } from 'lit/decorators.js';
import type { ConventionName } from '../../core/structures/convention.js';
import type { Overflow } from '../../core/structures/queue.js';
import { VisualizerElement } from '../../ui/elements/visualizer-element.js';

/** The attributes of `<queue-visualizer>`. Each is also a property, and holds just what the page gave it. */
export abstract class QueueAttributes extends VisualizerElement {
  /** Slots, from 2 to 65,536; 8 by default. */
  @property() capacity?: number | string;
  /** The textbook's kind of queue, such as `last count`; `next spare` by default. */
  @property() convention?: ConventionName;
  /** What a full queue does; `refuse` by default. */
  @property() overflow?: Overflow;
  /** With `for` a `<console-program>`: its array, or several side by side, such as `k.x k.y`. */
  @property() array?: string;
  /** The two pointers' names, such as `front rear`. For a program, they name its variables. */
  @property() pointers?: string;
  /** The front and the rear to begin with, such as `11 4`. */
  @property() start?: string;
  /** The items to begin with, front first, such as `A B C`. */
  @property() items?: string;
  /** Operations to run after that, such as `+A +B - +C`. */
  @property() ops?: string;
  /** The language that the code opens in. */
  @property({ attribute: 'code-language' }) codeLanguage?: 'pseudocode' | 'python' | 'cpp' | 'javascript';
}

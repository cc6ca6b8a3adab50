import { property } from 'lit/decorators.js';
import { VisualizerElement } from '../../ui/elements/visualizer-element.js';

/** The attributes that the queue, the stack and the list all have. Each is also a property, and holds just what the page gave it. */
export abstract class StructureAttributes extends VisualizerElement {
  /** The items to begin with, such as `A B C`. The first is at the front, or at a stack's bottom. */
  @property() items?: string;
  /** Operations to run after that, such as `+A +B - +C`. */
  @property() ops?: string;
  /** The pointers' names, such as `front rear`, or a stack's `top`. For a program, they name its variables. */
  @property() pointers?: string;
  /** The language that the code opens in. */
  @property({ attribute: 'code-language' }) codeLanguage?: 'pseudocode' | 'python' | 'cpp' | 'javascript' | 'java';
}

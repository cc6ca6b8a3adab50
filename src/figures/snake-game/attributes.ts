import { property } from 'lit/decorators.js';
import type { GameOptions } from '../../core/input/options.js';
import type { ConventionName } from '../../core/structures/convention.js';
import { KitElement } from '../../ui/elements/kit-element.js';

/** The attributes of `<snake-game>`. Each is also a property, and holds just what the page gave it. */
export abstract class GameAttributes extends KitElement {
  /** Which program to play. */
  @property() preset?: GameOptions['preset'];
  /** Decides where the food falls. The element draws one if absent. */
  @property() seed?: number | string;
  /** One direction a tick, such as `R5 D3 L`. */
  @property() moves?: string;
  /** Steers once `moves` run out: `greedy` to the nearest food, `cycle` through every cell, `depth-first` to food by a search with a stack. */
  @property() pilot?: GameOptions['pilot'];
  /** The tick to open at. Changing it seeks. */
  @property() tick?: number | string;
  /** The ring's slots. Each preset has its own default. */
  @property() capacity?: number | string;
  /** What a full ring does. */
  @property() overflow?: GameOptions['overflow'];
  /** The field's width in cells. */
  @property() cols?: number | string;
  /** The field's height in cells. */
  @property() rows?: number | string;
  /** What holds the snake. */
  @property() structure?: GameOptions['structure'];
  /** The textbook's kind of ring, such as `last count`. */
  @property() convention?: ConventionName;
  /** How food finds a free cell. */
  @property() placement?: GameOptions['placement'];
  /** How the head learns of a hit. */
  @property() collision?: GameOptions['collision'];
  /** How much of the snake a tick redraws. */
  @property() paint?: GameOptions['paint'];
  /** A mistake to plant in the program. */
  @property() bug?: GameOptions['bug'];
  /** A replay. An option's own attribute wins over it. */
  @property() replay?: string;
  /** Milliseconds a tick: 1 to 60,000. Each preset has its own default. */
  @property({ attribute: 'tick-ms' }) tickMs?: number | string;
  /** Start when in view. `false` is off. */
  @property() autoplay?: boolean | string;
  /** Any of `screen controls narration queue deck grid code cost`; the first six by default. */
  @property() panels?: string;
  /** What the pictures show: a visualizer's words, with `numbers` and `search` for the board. */
  @property() show?: string;
  /** Any of `step lines play restart timeline speed pilot pad share fullscreen keys`. */
  @property() controls?: string;
  /** Play as a console program would: title, menu, game over, play again. */
  @property() menus?: boolean | string;
  /** The two pointers' names, such as `front rear`. */
  @property() pointers?: string;
  /** The language that the code panel opens in. */
  @property({ attribute: 'code-language' }) codeLanguage?: 'pseudocode' | 'python' | 'cpp' | 'javascript' | 'java';
}

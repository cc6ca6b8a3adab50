import type { PropertyDeclarations } from 'lit';
import { OPTION_NAMES, type GameOptions } from '../../input/options.js';
import { KitElement } from '../shared/kit-element.js';

/** The attributes of `<snake-game>`. Each is also a property, and holds just what the page gave it. */
export abstract class GameAttributes extends KitElement {
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(OPTION_NAMES.map((name) => [name, {}])),
    replay: {},
    tickMs: { attribute: 'tick-ms' },
    autoplay: {},
    panels: {},
    menus: {},
    pointers: {},
    codeLanguage: { attribute: 'code-language' },
  };

  /** Which program to play. @attr */
  declare preset?: GameOptions['preset'];
  /** Decides where the food falls. The element draws one if absent. @attr */
  declare seed?: number | string;
  /** One direction a tick, such as `R5 D3 L`. @attr */
  declare moves?: string;
  /** Steers once `moves` run out: `greedy` to the nearest food, `cycle` through every cell. @attr */
  declare pilot?: GameOptions['pilot'];
  /** The tick to open at. Changing it seeks. @attr */
  declare tick?: number | string;
  /** The ring's slots. Each preset has its own default. @attr */
  declare capacity?: number | string;
  /** What a full ring does. @attr */
  declare overflow?: GameOptions['overflow'];
  /** The field's width in cells. @attr */
  declare cols?: number | string;
  /** The field's height in cells. @attr */
  declare rows?: number | string;
  /** What holds the snake. @attr */
  declare structure?: GameOptions['structure'];
  /** How food finds a free cell. @attr */
  declare placement?: GameOptions['placement'];
  /** How the head learns of a hit. @attr */
  declare collision?: GameOptions['collision'];
  /** How much of the snake a tick redraws. @attr */
  declare paint?: GameOptions['paint'];
  /** A mistake to plant in the program. @attr */
  declare bug?: GameOptions['bug'];
  /** A replay. An option's own attribute wins over it. @attr */
  declare replay?: string;
  /** Milliseconds a tick: 1 to 60,000. Each preset has its own default. @attr tick-ms */
  declare tickMs?: number | string;
  /** Start when in view. `false` is off. @attr */
  declare autoplay?: boolean | string;
  /** Any of `screen controls narration queue deck grid code cost`; the first six by default. @attr */
  declare panels?: string;
  /** Play as a console program would: title, menu, game over, play again. @attr */
  declare menus?: boolean | string;
  /** The two pointers' names, such as `front rear`. @attr */
  declare pointers?: string;
  /** The language that the code panel opens in. @attr code-language */
  declare codeLanguage?: 'pseudocode' | 'python' | 'cpp' | 'javascript';
}

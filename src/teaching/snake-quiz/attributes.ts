import { property } from 'lit/decorators.js';
import { KitElement } from '../../elements/base/kit-element.js';

/** The attributes of `<snake-quiz>`. Each is also a property. */
export abstract class QuizAttributes extends KitElement {
  /** Any of `pk kk slot size full writes tail index cell card swap range`. They take turns. */
  @property() ask?: string;
  /** How many questions: 1 to 50; 5 by default. */
  @property() questions?: number | string;
  /** Gives everyone the same questions. Without it, each pupil draws their own. */
  @property() seed?: number | string;
  /** The id of a `<snake-game>` to stop and ask about, in place of the quiz's own games. */
  @property() for?: string;
  /** The two pointers' names, such as `front rear`. */
  @property() pointers?: string;
  /** Keeps this quiz out of the page's score. */
  @property() practice?: boolean | string;
  /** `questions` lays them all out for printing, and `key` gives their answers. */
  @property() worksheet?: 'questions' | 'key';
}

import type { PropertyDeclarations } from 'lit';
import { TeachingElement } from '../shared/teaching-element.js';

/** The attributes of `<snake-quiz>`. Each is also a property. */
export abstract class QuizAttributes extends TeachingElement {
  static override properties: PropertyDeclarations = {
    ask: {},
    questions: {},
    seed: {},
    for: {},
    pointers: {},
    practice: {},
    worksheet: {},
  };

  /** Any of `pk kk slot size full writes tail index cell card swap range`. They take turns. @attr */
  declare ask?: string;
  /** How many questions: 1 to 50; 5 by default. @attr */
  declare questions?: number | string;
  /** Gives everyone the same questions. Without it, each pupil draws their own. @attr */
  declare seed?: number | string;
  /** The id of a `<snake-game>` to stop and ask about, in place of the quiz's own games. @attr */
  declare for?: string;
  /** The two pointers' names, such as `front rear`. @attr */
  declare pointers?: string;
  /** Keeps this quiz out of the page's score. @attr */
  declare practice?: boolean | string;
  /** `questions` lays them all out for printing, and `key` gives their answers. @attr */
  declare worksheet?: 'questions' | 'key';
}

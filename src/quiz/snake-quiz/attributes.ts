import { property } from 'lit/decorators.js';
import type { ConventionName } from '../../core/structures/convention.js';
import { KitElement } from '../../ui/elements/kit-element.js';

/** The attributes of `<snake-quiz>`. Each is also a property. */
export abstract class QuizAttributes extends KitElement {
  /** Any of `pk kk slot size full writes tail index cell card swap range frontier distance item top free next walk link trace`. They take turns. */
  @property() ask?: string;
  /** How many questions: 1 to 50. By default 5; or one of each kind, for a trace table or a structure alone. */
  @property() questions?: number | string;
  /** Gives everyone the same questions. Without it, each pupil draws their own. */
  @property() seed?: number | string;
  /** The id of a `<snake-game>` to stop and ask about, or of a queue, a stack or a list to ask about. */
  @property() for?: string;
  /** With no `for`, what to make up and ask about. A `table` is a list in an array. */
  @property() structure?: 'queue' | 'deque' | 'stack' | 'list' | 'table';
  /** Operations to ask about, such as `+X - -`. Without them, they are drawn from the seed. */
  @property() ops?: string;
  /** The textbook's kind of queue, such as `last count`. With `for`, it is the subject's. */
  @property() convention?: ConventionName;
  /** The two pointers' names, such as `front rear`. */
  @property() pointers?: string;
  /** Keeps this quiz out of the page's score. */
  @property() practice?: boolean | string;
  /** `questions` lays them all out for printing, none twice, and `key` gives their answers. */
  @property() worksheet?: 'questions' | 'key';
}

import { define } from '../elements/shared/define.js';
import '../index.js';
import { ShuffleBias } from './shuffle-bias/shuffle-bias.js';
import { SnakeQuiz } from './snake-quiz/snake-quiz.js';
import { SnakeRace } from './snake-race/snake-race.js';

define('snake-quiz', SnakeQuiz);
define('snake-race', SnakeRace);
define('shuffle-bias', ShuffleBias);

export * from '../index.js';
export { ShuffleBias, SnakeQuiz, SnakeRace };

declare global {
  interface HTMLElementTagNameMap {
    'shuffle-bias': ShuffleBias;
    'snake-quiz': SnakeQuiz;
    'snake-race': SnakeRace;
  }
}

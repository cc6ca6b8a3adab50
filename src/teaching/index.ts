import { define } from '../elements/registration/define.js';
import '../index.js';
import { QueueTools } from './queue-tools/queue-tools.js';
import { ShuffleBias } from './shuffle-bias/shuffle-bias.js';
import { SnakeLab } from './snake-lab/snake-lab.js';
import { SnakeQuiz } from './snake-quiz/snake-quiz.js';
import { SnakeRace } from './snake-race/snake-race.js';

define('snake-queue-tools', QueueTools);
define('snake-lab', SnakeLab);
define('snake-quiz', SnakeQuiz);
define('snake-race', SnakeRace);
define('shuffle-bias', ShuffleBias);

export * from '../index.js';
export { ShuffleBias, SnakeLab, SnakeQuiz, SnakeRace };

declare global {
  interface HTMLElementTagNameMap {
    'shuffle-bias': ShuffleBias;
    'snake-lab': SnakeLab;
    'snake-quiz': SnakeQuiz;
    'snake-race': SnakeRace;
  }
}

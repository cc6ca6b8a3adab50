import { define } from '../elements/registration/define.js';
import '../index.js';
import { ConsoleProgram } from './console-program/console-program.js';
import { CodeTranslator } from './pseudocode/code-translator.js';
import { QueueTools } from './queue-tools/queue-tools.js';
import { SearchMarks } from './search/search-marks.js';
import { SearchPanel } from './search/search-panel.js';
import { ShuffleBias } from './shuffle-bias/shuffle-bias.js';
import { SnakeHandIn } from './snake-hand-in/snake-hand-in.js';
import { SnakeLab } from './snake-lab/snake-lab.js';
import { SnakePupil } from './snake-pupil/snake-pupil.js';
import { SnakeQuiz } from './snake-quiz/snake-quiz.js';
import { SnakeRace } from './snake-race/snake-race.js';
import { SnakeStanding } from './snake-standing/snake-standing.js';

define('snake-code-translator', CodeTranslator);
define('snake-queue-tools', QueueTools);
define('snake-search-marks', SearchMarks);
define('snake-search-panel', SearchPanel);
define('snake-pupil', SnakePupil);
define('snake-standing', SnakeStanding);
define('snake-lab', SnakeLab);
define('console-program', ConsoleProgram);
define('snake-quiz', SnakeQuiz);
define('snake-hand-in', SnakeHandIn);
define('snake-race', SnakeRace);
define('shuffle-bias', ShuffleBias);

export * from '../index.js';
export { ConsoleProgram, ShuffleBias, SnakeHandIn, SnakeLab, SnakeQuiz, SnakeRace };

declare global {
  interface HTMLElementTagNameMap {
    'console-program': ConsoleProgram;
    'shuffle-bias': ShuffleBias;
    'snake-hand-in': SnakeHandIn;
    'snake-lab': SnakeLab;
    'snake-quiz': SnakeQuiz;
    'snake-race': SnakeRace;
  }
}

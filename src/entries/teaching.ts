import { define } from '../ui/elements/define.js';
import './game.js';
import { ConsoleProgram } from '../coding/console-program/console-program.js';
import { CodeTranslator } from '../figures/code/pseudocode/code-translator.js';
import { QueueTools } from '../figures/queue/tools/queue-tools.js';
import { SearchMarks } from '../figures/search/search-marks.js';
import { SearchPanel } from '../figures/search/search-panel.js';
import { ShuffleBias } from '../figures/shuffle-bias/shuffle-bias.js';
import { SnakeHandIn } from '../work/hand-in/snake-hand-in.js';
import { SnakeLab } from '../coding/lab/snake-lab.js';
import { SnakePupil } from '../work/pupils/snake-pupil.js';
import { SnakeQuiz } from '../quiz/snake-quiz/snake-quiz.js';
import { SnakeRace } from '../figures/race/snake-race.js';
import { SnakeStanding } from '../work/snake-standing.js';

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

export * from './game.js';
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

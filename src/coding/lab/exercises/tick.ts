import { Timeline } from '../../../core/engine/timeline.js';
import type { GameOptions } from '../../../core/input/options.js';
import type { LabKey } from '../../../i18n/messages/lab.js';
import type { Grader } from '../grading/grader.js';
import { text } from '../grading/text.js';
import type { Exercise } from './exercise.js';
import { PupilsGame } from './tick/pupils-game.js';

const BOARD = { cols: 10, rows: 7 };

/** Each is played for so many ticks, or until the snake crashes. */
const GAMES: [name: LabKey, ticks: number, GameOptions][] = [
  ['trialMeals', 40, { seed: 1, pilot: 'greedy' }],
  ['trialWall', 10, { seed: 1, moves: 'R' }],
  ['trialWall', 10, { seed: 1, moves: 'U' }],
  ['trialWall', 10, { seed: 1, moves: 'D' }],
  ['trialWall', 10, { seed: 1, moves: 'U L' }],
  ['trialBite', 5, { seed: 1, moves: 'R2 D L U' }],
  ['trialChase', 8, { seed: 1, moves: 'U L D R U L D R' }],
];

async function playThrough(grader: Grader, [name, ticks, options]: (typeof GAMES)[number]): Promise<void> {
  const timeline = new Timeline({ ...BOARD, ...options });
  const game = new PupilsGame(grader, grader.begin(name), timeline);
  while (timeline.tick < ticks && !game.isOver) await game.advance();
}

export const tick: Exercise = {
  task: 'taskTick',
  names: ['tick'],
  starter: {
    javascript: (t) => `// snake.head(), snake.tail() → [x, y]
// snake.enqueue([x, y])
// snake.dequeue() → [x, y]
// screen.get(x, y) → " ", "O", "*", "#"
// screen.put(x, y, "O")

function tick(snake, screen, dx, dy) {
  const [x, y] = snake.head();
  // ${t('codeTick')}
  return true;
}
`,
    python: (t) => `# snake.head(), snake.tail() → (x, y)
# snake.enqueue((x, y))
# snake.dequeue() → (x, y)
# screen.get(x, y) → " ", "O", "*", "#"
# screen.put(x, y, "O")

def tick(snake, screen, dx, dy):
    x, y = snake.head()
    # ${t('codeTick')}
    return True
`,
    cpp: (t) => `#include "lab.h"

// struct Cell { int x, y; };
// snake.head(), snake.tail() → Cell
// snake.enqueue({x, y})
// snake.dequeue() → Cell
// screen.get(x, y) → ' ', 'O', '*', '#'
// screen.put(x, y, 'O')

bool tick(Snake &snake, Screen &screen, int dx, int dy) {
    Cell head = snake.head();
    // ${t('codeTick')}
    return true;
}
`,
  },

  async examine(grader) {
    for (const game of GAMES) await playThrough(grader, game);
    return [text('passedTick')];
  },

  play(grader, seed) {
    const trial = grader.begin('trialOwn');
    trial.player = new PupilsGame(grader, trial, new Timeline({ cols: 14, rows: 10, seed }));
    return trial;
  },
};

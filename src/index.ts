import { CodePanel } from './elements/code-panel/code-panel.js';
import { ConsoleScreen } from './elements/console-screen/console-screen.js';
import { CostPanel } from './elements/cost-panel/cost-panel.js';
import { DeckVisualizer } from './elements/deck-visualizer/deck-visualizer.js';
import { GridVisualizer } from './elements/grid-visualizer/grid-visualizer.js';
import { QueueVisualizer } from './elements/queue-visualizer/queue-visualizer.js';
import { define } from './elements/registration/define.js';
import { SnakeGame } from './elements/snake-game/snake-game.js';

define('console-screen', ConsoleScreen);
define('queue-visualizer', QueueVisualizer);
define('deck-visualizer', DeckVisualizer);
define('grid-visualizer', GridVisualizer);
define('snake-code-panel', CodePanel);
define('snake-cost-panel', CostPanel);
define('snake-game', SnakeGame);

export { ConsoleScreen, DeckVisualizer, GridVisualizer, QueueVisualizer, SnakeGame };

declare global {
  interface HTMLElementTagNameMap {
    'console-screen': ConsoleScreen;
    'deck-visualizer': DeckVisualizer;
    'grid-visualizer': GridVisualizer;
    'queue-visualizer': QueueVisualizer;
    'snake-game': SnakeGame;
  }
}

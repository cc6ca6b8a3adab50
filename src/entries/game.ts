import { CodePanel } from '../figures/code/code-panel.js';
import { ConsoleScreen } from '../figures/console-screen/console-screen.js';
import { CostPanel } from '../figures/cost/cost-panel.js';
import { DeckVisualizer } from '../figures/deck/deck-visualizer.js';
import { GridVisualizer } from '../figures/grid/grid-visualizer.js';
import { QueueVisualizer } from '../figures/queue/queue-visualizer.js';
import { define } from '../ui/elements/define.js';
import { SnakeGame } from '../figures/snake-game/snake-game.js';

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

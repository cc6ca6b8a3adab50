import './queue.js';
import '../../elements/snake-game.js';
import '../../elements/console-screen.js';
import '../../elements/deck-visualizer.js';
import '../../elements/grid-visualizer.js';
import '../../elements/snake-race.js';
import '../../elements/shuffle-bias.js';

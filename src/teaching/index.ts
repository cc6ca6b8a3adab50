import { define } from '../elements/shared/define.js';
import '../index.js';
import { ShuffleBias } from './shuffle-bias/shuffle-bias.js';
import { SnakeRace } from './snake-race/snake-race.js';

define('snake-race', SnakeRace);
define('shuffle-bias', ShuffleBias);

export * from '../index.js';
export { ShuffleBias, SnakeRace };

declare global {
  interface HTMLElementTagNameMap {
    'shuffle-bias': ShuffleBias;
    'snake-race': SnakeRace;
  }
}

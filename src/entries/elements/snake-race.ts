export { SnakeRace } from '../../figures/race/snake-race.js';

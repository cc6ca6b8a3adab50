export { SnakeGame } from '../../figures/snake-game/snake-game.js';
export type { Snapshot } from '../../core/engine/snapshot.js';

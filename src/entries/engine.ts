export { createGame, type Game } from '../core/engine/game.js';
export type { GameOptions } from '../core/input/options.js';
export { parseReplay } from '../core/input/replay.js';
export type { Snapshot } from '../core/engine/snapshot.js';

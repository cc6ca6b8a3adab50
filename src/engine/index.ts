export { createGame, type Game } from './game.js';
export type { GameOptions } from '../input/options.js';
export { parseReplay } from '../input/replay.js';
export type { Snapshot } from './snapshot.js';

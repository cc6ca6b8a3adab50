export { createGame, type Game } from './game.js';
export type { GameOptions } from './options.js';
export { parseReplay } from './replay.js';
export type { Snapshot } from './snapshot.js';

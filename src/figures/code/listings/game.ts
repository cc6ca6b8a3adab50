import { linesOf, type Listing } from '../listing.js';
import { cppGame } from './cpp/game.js';
import { javaGame } from './java/game.js';
import { javascriptGame } from './javascript/game.js';
import { pseudocodeGame } from './pseudocode/game.js';
import { pythonGame } from './python/game.js';
import { queueSpec, spelledFormulas } from './spec.js';

const TEMPLATES = {
  pseudocode: pseudocodeGame,
  python: pythonGame,
  cpp: cppGame,
  javascript: javascriptGame,
  java: javaGame,
};

export const gameListing: Listing = (frame, options) => {
  if (frame.kind !== 'game') return [];
  const { settings, program } = frame.game;
  const { cols, rows } = program.screen;
  const queue = queueSpec(frame, options);
  const listing = TEMPLATES[options.language]({ ...settings, placement: program.placer.kind, cols, rows, queue });
  return linesOf(listing, options, { ...spelledFormulas(queue), cols });
};

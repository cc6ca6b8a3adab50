import { game } from '../locales/en/game.js';
import { translatorsFor } from '../translator.js';

export const gameMessages = translatorsFor('game', game);

export const english = gameMessages('en');

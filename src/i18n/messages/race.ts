import { race } from '../locales/en/race.js';
import { translatorsFor } from '../translator.js';

export type RaceKey = keyof typeof race;

export const raceMessages = translatorsFor('race', race);

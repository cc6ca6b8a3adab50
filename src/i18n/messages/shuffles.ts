import { shuffles } from '../locales/en/shuffles.js';
import { translatorsFor } from '../translator.js';

export type ShuffleKey = keyof typeof shuffles;

export const shufflesMessages = translatorsFor('shuffles', shuffles);

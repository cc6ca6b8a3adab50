import { running } from '../locales/en/running.js';
import { translatorsFor } from '../translator.js';

export type RunningKey = keyof typeof running;

export const runningMessages = translatorsFor('running', running);

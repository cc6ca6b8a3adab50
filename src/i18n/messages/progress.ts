import { progress } from '../locales/en/progress.js';
import { translatorsFor } from '../translator.js';

export type ProgressKey = keyof typeof progress;

export const progressMessages = translatorsFor('progress', progress);

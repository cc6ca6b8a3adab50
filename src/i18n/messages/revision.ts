import { revision } from '../locales/en/revision.js';
import { translatorsFor } from '../translator.js';

export const revisionMessages = translatorsFor('revision', revision);

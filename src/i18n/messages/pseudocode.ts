import { pseudocode } from '../locales/en/pseudocode.js';
import { translatorsFor } from '../translator.js';

export const pseudocodeMessages = translatorsFor<string>('pseudocode', pseudocode);

import { search } from '../locales/en/search.js';
import { translatorsFor } from '../translator.js';

export type SearchKey = keyof typeof search;

export const searchMessages = translatorsFor('search', search);

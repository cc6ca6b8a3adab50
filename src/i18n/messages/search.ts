import { depthFirst } from '../locales/en/depth-first.js';
import { search } from '../locales/en/search.js';
import { translatorsFor } from '../translator.js';

export type SearchKey = keyof typeof search;

export const searchMessages = translatorsFor('search', search);

/** The same messages, for a search with a stack. */
export const depthFirstMessages = translatorsFor<SearchKey>('depthFirst', depthFirst);

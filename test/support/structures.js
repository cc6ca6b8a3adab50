import { FORMATS } from '../../src/core/input/formats.js';
import { rethrow } from '../../src/core/input/input-error.js';
import { actionOf, parseOps } from '../../src/core/input/ops.js';
import { isAddition } from '../../src/core/structures/structure.js';
import { Standalone } from '../../src/figures/structure/standalone.js';
import { CONVENTIONS } from './conventions.js';

/** A structure alone, from its element's attributes. `kind` says which element. */
export const standaloneOf = ({ kind = 'queue', ...attributes }) =>
  new Standalone(FORMATS[kind].read(attributes, rethrow));

/** Does one word of `ops` as a button would, and gives what the method returns. */
export function press(standalone, word) {
  const { operation, item, place } = actionOf(parseOps(word)[0], standalone.queue);
  return isAddition(operation) ? standalone.add(operation, item, place) : standalone.take(operation, place);
}

export const DEQUES = CONVENTIONS.filter((words) => !words.includes('linear')).map((convention) => ({
  convention,
  ends: 'both',
}));

export const STACKS = ['last', 'next', 'last 1-based', 'next 1-based'].map((convention) => ({
  kind: 'stack',
  convention,
}));

export const LISTS = ['single', 'double'].flatMap((links) =>
  [false, true].flatMap((sentinel) =>
    [{}, { storage: 'array', capacity: 5 }, { storage: 'array', capacity: 5, convention: '1-based' }].map(
      (storage) => ({ kind: 'list', links, sentinel, ...storage }),
    ),
  ),
);

import { ArrayStack } from '../structures/array-stack.js';
import { FROM_ONE } from '../structures/convention.js';
import { Log } from '../structures/log.js';
import { readConventionWords } from './convention.js';
import { readOps } from './ops.js';
import {
  attributeReader,
  DEFAULT_SLOTS,
  formatItems,
  MAX_SLOTS,
  readItems,
  type StructureFormat,
  withValues,
} from './structure-setup.js';
import { readNumber } from './typed-text.js';

/** What the top marks. The first is the default. */
export const TOP_MARKS = ['last', 'next'] as const;

export const STACK: StructureFormat<ArrayStack<unknown>> = {
  name: 'stack',
  attributes: ['capacity', 'convention', 'items', 'ops'],

  read(raw, complain) {
    const read = attributeReader(raw, complain);
    const capacity = read('capacity', (value) => readNumber(value, 2, MAX_SLOTS)) ?? DEFAULT_SLOTS;
    const words = read('convention', (value) => readConventionWords(value, [...TOP_MARKS, FROM_ONE])) ?? [];
    const marks = words.includes('next') ? 'next' : 'last';
    const stack = new ArrayStack<unknown>(capacity, new Log(), { marks, base: Number(words.includes(FROM_ONE)) });
    for (const item of read('items', (value) => readItems(value, capacity)) ?? []) stack.push(item);
    return { queue: stack, ops: read('ops', (value) => readOps(value, stack)) ?? [] };
  },

  write: (stack) =>
    withValues({
      capacity: `${stack.slots.length}`,
      convention: `${stack.convention.marks}${stack.convention.base ? ` ${FROM_ONE}` : ''}`,
      items: formatItems(stack),
    }),
};

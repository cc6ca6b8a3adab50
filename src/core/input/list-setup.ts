import { at } from '../structures/checked.js';
import { FROM_ONE } from '../structures/convention.js';
import { LinkedList } from '../structures/linked-list.js';
import type { ListDesign } from '../structures/linked-nodes.js';
import { Log } from '../structures/log.js';
import { onOrOff } from './attribute.js';
import { readConventionWords } from './convention.js';
import { InputError } from './input-error.js';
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
import { readChoice, readNumber, wordsOf } from './typed-text.js';

/** The first of each is the default. */
export const LINKS = ['single', 'double'] as const;
export const STORAGES = ['nodes', 'array'] as const;

function readSlots(raw: unknown, { capacity, base }: NonNullable<ListDesign['table']>): number[] {
  const slots = new Set<number>();
  for (const word of wordsOf(raw)) {
    const slot = readNumber(word, base, base + capacity - 1);
    if (slots.has(slot - base)) throw new InputError('errorSlotTwice', { slot });
    slots.add(slot - base);
  }
  return [...slots];
}

/** Slots that are not named follow in rising order, so a rising run at the end need not be. */
function formatSlots(list: LinkedList<unknown>, base: number): string {
  const all = [...list.order, ...list.freeSlots];
  const named = all.findLastIndex((slot, place) => place > 0 && slot < at(all, place - 1));
  return all
    .slice(0, Math.max(0, named))
    .map((slot) => slot + base)
    .join(' ');
}

export const LIST: StructureFormat<LinkedList<unknown>> = {
  name: 'list',
  attributes: ['links', 'sentinel', 'storage', 'capacity', 'convention', 'slots', 'items', 'ops'],

  read(raw, complain) {
    const read = attributeReader(raw, complain);
    const isDouble = read('links', (value) => readChoice(value, LINKS)) === 'double';
    const hasSentinel = raw.sentinel === '' || (read('sentinel', onOrOff.read) ?? false);
    const isTable = read('storage', (value) => readChoice(value, STORAGES)) === 'array';
    const readOfTable = <T>(name: string, reader: (value: unknown) => T) =>
      read(name, (value) => {
        if (!isTable) throw new InputError('errorNoEffect', { need: 'storage = array' });
        return reader(value);
      });
    const capacity = readOfTable('capacity', (value) => readNumber(value, 2, MAX_SLOTS)) ?? DEFAULT_SLOTS;
    const base = readOfTable('convention', (value) => readConventionWords(value, [FROM_ONE]))?.length ? 1 : 0;
    const slots = readOfTable('slots', (value) => readSlots(value, { capacity, base }));

    const list = new LinkedList<unknown>(new Log(), {
      isDouble,
      hasSentinel,
      table: isTable ? { capacity, base } : undefined,
    });
    const most = isTable ? capacity - list.dummies : MAX_SLOTS;
    list.standAt(read('items', (value) => readItems(value, most)) ?? [], slots);
    return { queue: list, ops: read('ops', (value) => readOps(value, list)) ?? [] };
  },

  write(list) {
    const { isDouble, hasSentinel, table } = list.design;
    const ofTable = table && {
      storage: 'array',
      capacity: `${table.capacity}`,
      convention: table.base ? FROM_ONE : '',
      slots: formatSlots(list, table.base),
    };
    return withValues({
      links: isDouble ? 'double' : '',
      sentinel: hasSentinel ? 'true' : '',
      ...ofTable,
      items: formatItems(list),
    });
  },
};

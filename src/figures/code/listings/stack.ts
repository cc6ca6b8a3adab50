import { conventionOf } from '../../../core/structures/convention.js';
import { isInArray } from '../../../core/structures/queue.js';
import { plus, stackFormulas } from '../../../ui/views/formulas.js';
import { linesOf, type Listing } from '../listing.js';
import { openingOf, SYNTAXES } from './languages/all.js';
import { spaced } from './syntax.js';

export const stackListing: Listing = ({ queue }, options) => {
  const { convention = conventionOf() } = queue;
  const syntax = SYNTAXES[options.language]({ ...options, fields: ['kk', 'n', 'slots'], item: 'text' });
  const { method, when, returns, set, declare, newArray } = syntax;
  const { size, isEmpty, isFull } = stackFormulas(convention);
  const isLast = convention.marks === 'last';
  const [up, down] = [set('kk', 'kk + 1', 'queue.rear:push'), set('kk', 'kk - 1', 'queue.rear:pop')];

  const stack = syntax.class(
    'Stack',
    [
      ['int', 'n', `${isInArray(queue) ? queue.slots.length : 0}`],
      ['Item[]', 'slots', newArray('Item', plus('n', convention.base))],
      ['int', 'kk', `${convention.base - Number(isLast)}`],
    ],
    [
      method('void', 'push(Item item)', [
        when('isFull()', returns(), false, 'queue.full'),
        isLast && up,
        set('slots[kk]', 'item', 'queue.write'),
        !isLast && up,
      ]),
      method('Item', 'pop()', [
        when('isEmpty()', returns('nothing', 'queue.empty')),
        !isLast && down,
        declare('Item', 'item', 'slots[kk]', 'queue.read'),
        isLast && down,
        returns('item'),
      ]),
      method('Item', 'peek()', [
        when('isEmpty()', returns('nothing', 'queue.empty:peek')),
        returns(`slots[${isLast ? 'kk' : 'kk - 1'}]`, 'queue.look:peek'),
      ]),
      method('boolean', 'isEmpty()', returns(isEmpty, 'queue.look:isEmpty')),
      method('boolean', 'isFull()', returns(isFull, 'queue.look:isFull')),
      method('int', 'size()', returns(size)),
    ],
  );
  return linesOf(spaced([openingOf(options.language), stack]), options);
};

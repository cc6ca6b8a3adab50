import { expect, test } from 'vitest';
import { fullItemText, itemText } from '../../src/ui/views/item-text.js';

const loop = { name: 'a' };
loop.next = loop;

test.each([
  [-5, '−5'],
  [10n, '10'],
  [Symbol('s'), 'Symbol(s)'],
  [{ x: 3, y: 4 }, '(3,4)'],
  [{ x: 3, y: 4, z: 5 }, '{x:3,y:4,z:5}'],
  [[null, undefined, ''], '[null,undefined,""]'],
  [new Map([['a', 1]]), '{a:1}'],
  [new Set([1, 2]), '{1,2}'],
  [Object.assign(Object.create(null), { a: 1 }), '{a:1}'],
  [{ toString: () => 'Job 1' }, 'Job 1'],
  [function print() {}, 'print()'],
  [loop, '{name:a,next:{name:a,next:{…}}}'],
  [Array(1e6).fill(0), '[0,0,0,0,0,0,0,0,…]'],
])('item %# reads as it should', (item, text) => {
  expect(fullItemText(item)).toBe(text);
});

test('a box holds twelve letters', () => {
  expect(itemText({ name: 'a long name' })).toBe('{name:a lon…');
});

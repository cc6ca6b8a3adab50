import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkProperty } from './property.js';

const given = [fc.constant(1)];

test('a property fails if too few cases reach a branch, however often each one does', () => {
  const reachTwice = (_, reach) => {
    reach('often');
    reach('often');
    reach('never', false);
  };
  const withFloors = (floors) => () => checkProperty({ given, runs: 10, floors }, reachTwice);
  expect(withFloors({ often: 10 })).not.toThrow();
  expect(withFloors({ often: 11 })).toThrow('reached "often"');
  expect(withFloors({ never: 1 })).toThrow('reached "never"');
});

test('a property fails if its check does', () => {
  expect(() => checkProperty({ given, floors: {} }, (one) => expect(one).toBe(2))).toThrow('Property failed');
});

import { expect, test } from 'vitest';
import { readOptions } from '../../src/core/input/options.js';
import { createGame } from '../../src/entries/engine.js';

test.each([
  ['preset', ' “Turbo”\u00a0', 'turbo'],
  ['preset', 'ＷＯＲＭ', 'worm'],
  ['structure', 'Counted Ring', 'counted-ring'],
  ['bug', 'no–modulo', 'no-modulo'],
  ['seed', 0, 0],
  ['seed', '４２\r\n', 42],
  ['seed', '4 294 967 295', 2 ** 32 - 1],
  ['capacity', '"65,536"', 65536],
  ['moves', '5r 3d', 'R5D3'],
  ['cols', undefined, undefined],
  ['cols', null, undefined],
  ['cols', '', undefined],
])('%s=%j reads as %j', (name, typed, value) => {
  expect(readOptions({ [name]: typed })[name]).toBe(value);
});

test.each([
  ['seed', 0, 2 ** 32 - 1],
  ['cols', 4, 200],
  ['rows', 2, 100],
  ['capacity', 5, 65536],
  ['tick', 0, 1_000_000],
])('%s runs from %i to %i', (name, min, max) => {
  for (const value of [min, max]) expect(createGame({ [name]: value }).toReplay()).toContain('v=1');
  for (const value of [min - 1, max + 1, min + 0.5, 1e300, NaN, Infinity, '12px', '1,5']) {
    expect(() => createGame({ [name]: value })).toThrow(`${name}="${value}": use a whole number from ${min} to ${max}`);
  }
});

test.each([
  [{ colour: 'red' }, /colour="red".*preset, seed/],
  [{ constructor: 1 }, /constructor="1"/],
  [{ preset: 'nokia' }, /preset="nokia".*classroom, digits, arcade, turbo, worm/],
  [{ seed: true }, /seed="true"/],
  [{ moves: ['up'] }, /moves=.*use text/],
  [{ moves: 'R5 X' }, /moves="R5 X".*U, D, L, R/],
  [{ preset: 'digits', cols: 20 }, /cols="20".*classroom/],
  [{ preset: 'turbo', overflow: 'grow' }, /overflow="grow".*classroom/],
  [{ preset: 'worm', pilot: 'cycle' }, /pilot="cycle".*classroom/],
  [{ preset: 'arcade', capacity: 9 }, /capacity="9".*classroom \| digits \| turbo/],
  [{ structure: 'deque', capacity: 9 }, /capacity="9".*ring \| counted-ring/],
  [{ structure: 'shift', overflow: 'refuse' }, /overflow="refuse".*ring \| counted-ring/],
  [{ structure: 'deque', bug: 'no-modulo' }, /bug="no-modulo".*ring \| counted-ring/],
  [{ structure: 'counted-ring', bug: 'negative-size' }, /bug="negative-size".*structure = ring/],
  [null, /use an object/],
  ['seed=7', /use an object/],
])('%j is refused: %s', (options, message) => {
  expect(() => createGame(options)).toThrow(message);
});

test('given somewhere to complain, it leaves out the bad options alone', () => {
  const bad = [];
  const options = readOptions({ seed: 7, cols: 3, rows: 5, paint: 1 }, (error) => bad.push(error.option));
  expect([options, bad]).toEqual([{ seed: 7, rows: 5 }, ['cols', 'paint']]);
});

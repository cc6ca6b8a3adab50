import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextScreen } from '../../src/structures/text-screen.js';

test('what falls outside is clipped, and never wraps to another row', () => {
  const screen = new TextScreen(4, 2);
  screen.write(-1, 0, 'abcdefg', 0x1e);
  screen.write(0, 2, 'x', 0x1e);
  expect(screen.toText()).toBe('bcde\n    ');
  expect(screen.cellAt(3, 0)).toEqual({ char: 'e', attr: 0x1e });
  expect(screen.cellAt(4, 0)).toEqual({ char: ' ', attr: 0 });
});

test('a wide character takes two cells, and overwriting one half blanks the other', () => {
  const screen = new TextScreen(5, 1);
  screen.write(0, 0, '貪吃蛇', 7);
  expect(screen.toText()).toBe('貪吃 ');
  screen.write(1, 0, 'ab', 7);
  expect(screen.toText()).toBe(' ab  ');
});

test('every row stays as wide as the screen, whatever is written', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '蛇', '🐍', '\n', '\0', '♦') });
  const writes = fc.array(fc.tuple(fc.integer({ min: -3, max: 8 }), fc.integer({ min: -1, max: 2 }), text));
  fc.assert(
    fc.property(writes, (writes) => {
      const screen = new TextScreen(7, 2);
      for (const write of writes) screen.write(...write, 7);
      expect(
        screen
          .toText()
          .split('\n')
          .map((row) => screen.widthOf(row)),
      ).toEqual([7, 7]);
    }),
  );
});

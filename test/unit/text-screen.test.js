import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextScreen } from '../../src/core/structures/text-screen.js';
import { checkProperty, floorForEach } from './property.js';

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

/** Tells `reach` of each way in which this write is about to part the halves of a wide character. */
function noteHalves(reach, screen, x, y, text) {
  const isRightHalf = (col) => screen.cellAt(col, y).char === '';
  reach('a right half overwritten', isRightHalf(x));
  let end = x;
  for (const char of text) {
    const width = screen.widthOf(char);
    reach('cut by the left edge', width === 2 && end === -1);
    reach('cut by the right edge', width === 2 && end === screen.cols - 1);
    end += width;
  }
  reach('a left half overwritten', isRightHalf(end));
}

test('every row stays as wide as the screen, whatever is written', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '蛇', '🐍', '\n', '\0', '♦') });
  const writes = fc.array(fc.tuple(fc.integer({ min: -3, max: 8 }), fc.integer({ min: -1, max: 2 }), text));
  const floors = floorForEach(
    ['a right half overwritten', 'a left half overwritten', 'cut by the left edge', 'cut by the right edge'],
    10,
  );
  checkProperty({ given: [writes], runs: 600, floors }, (writes, reach) => {
    const screen = new TextScreen(7, 2);
    for (const [x, y, text] of writes) {
      if (text && y >= 0 && y < 2) noteHalves(reach, screen, x, y, text);
      screen.write(x, y, text, 7);
      const rows = screen.toText().split('\n');
      expect(rows.map((row) => screen.widthOf(row))).toEqual([7, 7]);
    }
  });
});

test('Chinese, Korean and emoji take two columns; box drawing and each half of a flag take one', () => {
  const screen = new TextScreen(1, 1);
  expect([...'蛇，한🐍𠀀'].map((char) => screen.widthOf(char))).toEqual([2, 2, 2, 2, 2]);
  expect([...'aż■│♦🇵🇱'].map((char) => screen.widthOf(char))).toEqual([1, 1, 1, 1, 1, 1, 1]);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMoves, parseMoves } from '../../src/core/input/moves.js';
import { MAX_OPS, parseOps } from '../../src/core/input/ops.js';
import { checkProperty, floorForEach } from './property.js';

const read = (text) => formatMoves(parseMoves(text));

describe('moves', () => {
  test.each([
    'R5 D3 L',
    'r5d3l',
    'RRRRRDDDL',
    'R 5 D 3 L 1',
    'Right 5, DOWN 3; left',
    'right, 5, down, 3, left',
    '→5 ↓3 ←',
    '➡️5 ⬇️3 ⬅️',
    '5R 3D L',
    '5r3d1l',
    '5 right, 3 down, left',
    'R 4R 3D L',
    'right, 4 right, 3 down, left',
    'right\n4 right\n3 down\nleft',
    '\ufeffR5\r\nD3\r\nL\r\n',
    'R5\rD3\tL',
    'R5\u00a0D3\u202fL',
    'R5\u200bD3 L',
    'Ｒ５，Ｄ３、Ｌ',
    '"R5 D3 L"',
    '„R5 D3 L”',
    '« R5 D3 L »',
    '「R5 D3 L」',
    '`R5 D3 L`',
    ' R05,, D3; L; ',
  ])('%j reads as R5D3L', (text) => {
    expect(read(text)).toBe('R5D3L');
  });

  test.each([
    ['U . .2', 'U.3'],
    ['U…', 'U.3'],
    ['U。', 'U.'],
    [' "" ', ''],
  ])('%j reads as %j', (text, moves) => {
    expect(read(text)).toBe(moves);
  });

  test.each([
    ['wwddsa', /WASD/],
    ['D3 S2', /WASD/],
    ['R0', /zero/],
    ['00R', /zero/],
    ['5', /5 is left over/],
    ['R5 3', /3 is left over/],
    ['R5 3D', /3 is left over/],
    ['5R D3', /3 is left over/],
    ['5R D3 L', /3 is left over/],
    ['R5 D 3L', /3 is left over/],
    ['5 3 R', /is left over/],
    ['R5  X', /“x” \(character 5\)/],
    ['R 🐍', /“🐍”/],
    ['R-5', /“-”/],
    ['R1000000 U', /more than 1000000/],
    [`R${'9'.repeat(40)}`, /more than 1000000/],
  ])('%j is refused: %s', (text, message) => {
    expect(() => parseMoves(text)).toThrow(message);
  });

  test('a million are allowed', () => {
    expect(parseMoves('R999999 U')).toHaveLength(1_000_000);
  });

  test('every spelling of the same runs reads the same', () => {
    const names = ['U u up ↑', 'R r Right →', 'D Ｄ DOWN ↓', 'L l left ←', '. . . ．'].map((line) => line.split(' '));
    const gap = fc.constantFrom(' ', ',', '; ', '\r\n', '\u00a0', '，');
    const runs = fc.array(fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 12 }), fc.nat(3), gap));
    const floors = {
      ...floorForEach(names.flat(), 5),
      ...floorForEach(['counts first', 'counts last', 'a bare move among counted ones', 'a count of two digits'], 10),
    };
    checkProperty({ given: [runs, fc.boolean()], floors }, (runs, countsFirst, reach) => {
      const spell = ([move, count, style, gap]) => {
        const pieces = [names[move][style], count > 1 ? count : ''];
        return (countsFirst ? pieces.reverse() : pieces).join('') + gap;
      };
      const moves = parseMoves(runs.map(spell).join(''));
      expect([...moves]).toEqual(runs.flatMap(([move, count]) => Array(count).fill(move)));
      expect(parseMoves(formatMoves(moves))).toEqual(moves);

      for (const [move, , style] of runs) reach(names[move][style]);
      const counts = runs.map(([, count]) => count);
      const highest = Math.max(...counts);
      reach(countsFirst ? 'counts first' : 'counts last', highest > 1);
      reach('a bare move among counted ones', highest > 1 && counts.includes(1));
      reach('a count of two digits', highest > 9);
    });
  });
});

describe('ops', () => {
  test.each(['+A +B - +C', '+A+B-+C', '+ A, + B; -\r\n+ C', '“＋Ａ　＋Ｂ　－　＋Ｃ”', '+A +B – +C', '+A +B − +C'])(
    '%j reads as +A +B - +C',
    (text) => expect(parseOps(text)).toEqual(['A', 'B', null, 'C']),
  );

  test('items keep their case and their sign', () => {
    expect(parseOps('+Ala +-5 +蛇 --')).toEqual(['Ala', '-5', '蛇', null, null]);
  });

  test.each([
    ['A', 'A'],
    ['+A -A', '-A'],
    ['+A +', '+'],
  ])('%j is refused for its %j', (text, token) => {
    expect(() => parseOps(text)).toThrow(`“${token}” is not an operation`);
  });

  test('too many are refused', () => {
    expect(parseOps('-'.repeat(MAX_OPS))).toHaveLength(MAX_OPS);
    expect(() => parseOps('-'.repeat(MAX_OPS + 1))).toThrow(`more than ${MAX_OPS}`);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, parseReplay } from '../../src/engine/index.js';
import { InputError } from '../../src/input/input-error.js';
import { parseMoves } from '../../src/input/moves.js';
import { parseOps } from '../../src/input/ops.js';
import { OPTION_NAMES, OPTIONS } from '../../src/input/options.js';

const PIECES = [
  ...'RdU.→0159 ,;\n"“+-=&?#%()Ｒ５蛇🐍\u200b\u0301',
  ...['\ud83d', 'left', 'amp;', '%20', 'v=1&', '__proto__'],
  ...OPTION_NAMES.map((name) => `&${name}=`),
];
const texts = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES) }), fc.string({ unit: 'binary' }));

function expectResultOrClearError(read, input) {
  let result;
  try {
    result = read(input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^.{10,300}$/s);
    return;
  }
  expect(result).toBeTypeOf('object');
}

describe.each([parseMoves, parseOps, parseReplay])('$name gives a result or a clear error', (parse) => {
  test('for random text', () => {
    fc.assert(
      fc.property(texts, (text) => expectResultOrClearError(parse, text)),
      { numRuns: 1000 },
    );
  });

  // At this length, quadratic work would never finish.
  test.each([' ', '1', '&', 'amp;', 'tick=1', '+', '"', '\u0301\u0323'])('for a long run of %j', (unit) => {
    for (const start of ['→', 'v=']) expectResultOrClearError(parse, `${start}${unit.repeat(3e5 / unit.length)}2→`);
  });

  test('for the longest gap allowed, and for more', () => {
    expectResultOrClearError(parse, `→${' '.repeat(9_000_000)}→`);
    expect(() => parse(' '.repeat(10_000_001))).toThrow('longer than');
  });
});

test('any mix of options is refused clearly, or plays', () => {
  const valuesOf = ({ choices, range }) =>
    choices ? fc.constantFrom(...choices) : range ? fc.integer({ min: range[0], max: 12 }) : fc.constant('U L D');
  const values = Object.fromEntries(OPTION_NAMES.map((name) => [name, valuesOf(OPTIONS[name])]));
  const playOn = (options) => {
    const game = createGame(options);
    game.seek(150);
    game.stepLine(-9);
    return game.snapshot();
  };
  const classroom = fc.record({ ...values, preset: fc.constant('classroom') }, { requiredKeys: ['pilot'] });
  const mixes = fc.oneof(classroom, fc.record(values, { requiredKeys: [] }));
  fc.assert(
    fc.property(mixes, (options) => expectResultOrClearError(playOn, options)),
    { numRuns: 400 },
  );
});

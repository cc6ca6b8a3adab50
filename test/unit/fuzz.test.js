import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, rethrow } from '../../src/core/input/input-error.js';
import { parseMoves } from '../../src/core/input/moves.js';
import { parseOps } from '../../src/core/input/ops.js';
import { OPTION_NAMES, OPTIONS } from '../../src/core/input/options.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { itemsOf } from '../../src/core/structures/queue.js';
import { createGame, parseReplay } from '../../src/entries/engine.js';
import { CONVENTIONS } from '../support/conventions.js';
import { noteEvents, PRESET_NAMES, seeds, STRUCTURES } from './games.js';
import { checkProperty, floorForEach } from './property.js';

const PIECES = [
  ...'RdU.→0159 ,;\n"“+-=&?#%()Ｒ５蛇🐍\u200b\u0301',
  ...['\ud83d', 'left', 'amp;', '%20', 'v=1&', '__proto__'],
  ...OPTION_NAMES.map((name) => `&${name}=`),
];
const noise = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES) }), fc.string({ unit: 'binary' }));

/** Noise alone is nearly always refused at once, so most texts are good words, perhaps with one stray piece. */
function textsFrom(words, gap) {
  const goodText = fc.array(fc.constantFrom(...words), { minLength: 1 }).map((chosen) => chosen.join(gap));
  const withStrayPiece = fc.tuple(goodText, fc.nat(), fc.constantFrom(...PIECES)).map(([text, place, piece]) => {
    const cut = place % (text.length + 1);
    return text.slice(0, cut) + piece + text.slice(cut);
  });
  return fc.oneof(noise, goodText, { weight: 2, arbitrary: withStrayPiece });
}

/** Gives `{ result }`, or `{ refusal }` with the key of the message. */
function expectResultOrClearError(read, input) {
  let result;
  try {
    result = read(input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^.{10,300}$/s);
    return { refusal: error.key };
  }
  expect(result).toBeTypeOf('object');
  return { result };
}

describe.each([
  {
    name: 'parseMoves',
    parse: parseMoves,
    texts: textsFrom(['R5', 'd', 'up', 'left 12', '→', '.', 'Ｕ２'], ' '),
    refusals: ['errorMove', 'errorLeftOver', 'errorZero'],
  },
  { name: 'parseOps', parse: parseOps, texts: textsFrom(['+A', '+ 蛇', '+-5', '-', '--'], ' '), refusals: ['errorOp'] },
  {
    name: 'a convention',
    parse: (convention) => readQueueSetup({ convention }, rethrow),
    texts: textsFrom(['last', 'LAST', 'count', '1-based', '1 based', 'flag'], ' '),
    refusals: ['errorChoice', 'errorRivals'],
  },
  {
    name: 'parseReplay',
    parse: parseReplay,
    texts: textsFrom(['v=1', 'v=2', 'seed=7', 'preset=worm', 'cols=9', 'moves=R5D3', 'tick=8', 'from=mail'], '&'),
    refusals: ['errorNotReplay', 'errorVersion', 'errorNoEffect', 'errorMove'],
  },
])('$name gives a result or a clear error', ({ parse, texts, refusals }) => {
  test('for random text', () => {
    const floors = { 'a text that parses': 200, 'a refusal': 200, ...floorForEach(refusals, 3) };
    checkProperty({ given: [texts], runs: 1500, floors }, (text, reach) => {
      const { result, refusal } = expectResultOrClearError(parse, text);
      if (result) {
        reach('a text that parses', Object.keys(result).length > 0);
      } else {
        reach('a refusal');
        reach(refusal);
      }
    });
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

test('any start and items give a queue that holds those items, or a clear error', () => {
  const pointer = fc.integer({ min: -2, max: 5 });
  const pair = fc.tuple(pointer, pointer).map((pointers) => pointers.join(' '));
  const starts = fc.oneof(noise, { weight: 8, arbitrary: pair });
  const given = [fc.constantFrom(...CONVENTIONS), starts, fc.subarray(['Ann', '蛇', '-5', '<b>'], { minLength: 1 })];
  const floors = { 'a queue': 50, ...floorForEach(['errorStart', 'errorOvertaken', 'errorItems'], 10) };
  checkProperty({ given, runs: 1500, floors }, (convention, start, items, reach) => {
    const raw = { capacity: 4, convention, start, items: items.join(' ') };
    const { result, refusal } = expectResultOrClearError((each) => readQueueSetup(each, rethrow), raw);
    if (result) expect(itemsOf(result.queue)).toEqual(items);
    reach(refusal ?? 'a queue');
  });
});

describe('options', () => {
  const RINGS = ['ring', 'counted-ring'];
  const BUGS = OPTIONS.bug.choices;
  const TICKS = 150;

  function valuesOf(name) {
    const { choices, range } = OPTIONS[name];
    if (name === 'seed') return seeds;
    if (name === 'convention') return fc.constantFrom(...CONVENTIONS);
    if (name === 'moves') return fc.constantFrom('U L D', 'R3 . D', 'U');
    // Small boards and rings fill up within the ticks that are played.
    return choices ? fc.constantFrom(...choices) : fc.integer({ min: range[0], max: 12 });
  }

  /** All of `required`, with any of the named options. */
  function mixOf(required, names) {
    const optional = Object.fromEntries(names.map((name) => [name, valuesOf(name)]));
    return fc.record({ ...optional, ...required }, { requiredKeys: Object.keys(required) });
  }

  // Which options go together, as docs/reference.md has it.
  const COMMON = ['seed', 'moves', 'tick'];
  const BOARD = [...COMMON, 'cols', 'rows', 'placement', 'collision', 'paint'];
  const classic = (presets, more) =>
    mixOf({ preset: fc.constantFrom(...presets), pilot: fc.constantFrom('none', 'greedy', 'depth-first') }, [
      ...COMMON,
      ...more,
    ]);
  const classroom = (structures, bugs, more) => {
    const bug = fc.oneof(fc.constant('none'), fc.constantFrom(...bugs));
    return mixOf({ structure: fc.constantFrom(...structures), bug, pilot: valuesOf('pilot') }, [...BOARD, ...more]);
  };
  const bugsOfRing = BUGS.filter((bug) => bug !== 'early-pointer');
  const bugsOfAnyRing = bugsOfRing.filter((bug) => bug !== 'negative-size');
  const bugsOfAnyStructure = bugsOfAnyRing.filter((bug) => bug !== 'no-modulo');
  const allowedMixes = fc.oneof(
    classic(['digits', 'turbo'], ['capacity']),
    classic(['arcade', 'worm'], []),
    classroom(['ring'], bugsOfRing, ['capacity', 'overflow']),
    mixOf({ convention: valuesOf('convention'), pilot: valuesOf('pilot') }, [...BOARD, 'capacity']),
    classroom(RINGS, bugsOfAnyRing, ['capacity', 'overflow']),
    classroom(['deque', 'shift'], bugsOfAnyStructure, []),
    classroom(['linked'], [...bugsOfAnyStructure, 'early-pointer'], []),
  );

  function playOn(options, reach) {
    const game = createGame(options);
    let now = game.snapshot();
    while (now.status === 'alive' && now.tick < TICKS) {
      const before = now;
      game.step(1);
      now = game.snapshot();
      expect(now.tick).toBe(before.tick + 1);
      noteEvents(reach, now, before);
    }
    game.stepLine(-9);
    expect(game.snapshot().tick).toBeLessThan(Math.max(1, now.tick));
    return now;
  }

  test('any mix that is allowed plays', () => {
    const floors = {
      ...floorForEach([...PRESET_NAMES, ...STRUCTURES], 10),
      ...floorForEach(
        [...BUGS, ...OPTIONS.overflow.choices, ...OPTIONS.pilot.choices.map((pilot) => `pilot ${pilot}`)],
        2,
      ),
      ...floorForEach(['a meal', 'a deal', 'a wrap', 'a death'], 30),
      ...floorForEach(['a doubling', 'a stop at a bug'], 5),
    };
    checkProperty({ given: [allowedMixes], runs: 350, floors }, (options, reach) => {
      const { tick, status } = playOn(options, reach);
      const { preset = 'classroom', structure, bug, overflow, pilot } = options;
      for (const choice of [preset, structure, bug, overflow]) reach(choice, tick > 0);
      reach(`pilot ${pilot}`, tick > 0);
      reach('a stop at a bug', status === 'broken');
    });
  });

  test('with one more option, of any value, it is refused clearly or plays', () => {
    const oddValues = fc.oneof(noise, fc.constantFrom(-1, 1.5, 1e21, NaN, true, [], {}));
    const extras = fc
      .constantFrom(...OPTION_NAMES)
      .chain((name) => fc.record({ [name]: fc.oneof({ weight: 3, arbitrary: valuesOf(name) }, oddValues) }));
    const floors = { 'a game': 50, 'an option with no effect': 15, 'a bad value': 15 };
    checkProperty({ given: [allowedMixes, extras], runs: 200, floors }, (mix, extra, reach) => {
      const { result, refusal } = expectResultOrClearError((options) => playOn(options, reach), { ...mix, ...extra });
      if (result) reach('a game');
      else reach(refusal === 'errorNoEffect' ? 'an option with no effect' : 'a bad value');
    });
  });
});

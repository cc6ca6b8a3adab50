import { describe, expect, test } from 'vitest';
import { dedent } from '../../src/coding/editor/dedent.js';
import { distributionOf, weightOf } from '../../src/coding/lab/exercises/chance/runs.js';
import { BOARD, PASS_MARK, SEEDS, TICKS } from '../../src/coding/lab/exercises/pilot.js';
import { FieldReader } from '../../src/coding/lab/exercises/queue/fields.js';
import { bareLines } from '../../src/coding/lab/hints/source.js';
import { Timeline } from '../../src/core/engine/timeline.js';
import { PROGRAMS } from '../fixtures/lab/all.js';
import { changed } from '../fixtures/lab/changed.js';

const made = (code, name) => new Function(`${code}; return ${name}`)();

describe('a pupil’s pointers', () => {
  const { right } = PROGRAMS.queue.javascript;

  /** Her queue of capacity 8, after it has held two or three items for 30 rounds. */
  function readingOf(code) {
    const queue = new (made(code, 'Queue'))(8);
    const history = { capacity: 8, calls: [], otherArrays: new Set() };
    const note = (method) => history.calls.push({ method, held: [], fields: structuredClone(Object.entries(queue)) });
    note('Queue');
    for (let round = 0; round < 32; round++) {
      queue.enqueue(`item ${round}`);
      note('enqueue');
      if (round < 2) continue;
      queue.dequeue();
      note('dequeue');
    }
    return new FieldReader(history, { code, language: 'javascript' }).fieldsAt(history.calls.at(-1), history);
  }

  test.each([
    ['spare', 'pk', 'kk'],
    ['counted', 'first', 'last'],
    ['pointers that count for ever', 'reads', 'writes'],
  ])('in "%s" are told by what moves them, and drawn on their slots', (name, frontField, rearField) => {
    expect(readingOf(right[name])).toMatchObject({ frontField, rearField, frontAt: 30 % 8 });
  });
});

test('a census weighs each sequence of draws by its chance', async () => {
  // One draw of 2; and after a 1, another of 3.
  const experiment = async ({ script: [first = 0, second = 0] }) =>
    first === 0 ? { bounds: [2], draws: [0] } : { bounds: [2, 3], draws: [1, second] };
  const { runs, total, isExact } = await distributionOf(experiment);
  expect(runs.map(({ draws, weight }) => `${draws} ${weight}/${total}`)).toEqual([
    '0 3/6',
    '1,0 1/6',
    '1,1 1/6',
    '1,2 1/6',
  ]);
  expect([weightOf(runs), isExact]).toEqual([total, true]);
});

describe('the pilot’s mark', () => {
  function scoreOf(choose, pilot) {
    const scores = SEEDS.map((seed) => {
      const game = new Timeline({ ...BOARD, seed, pilot });
      while (game.tick < TICKS && !game.hasEnded) {
        const direction = choose({ ...game.snapshot(), ...BOARD });
        if (direction) game.turn(direction);
        game.step(1);
      }
      return game.program.score;
    });
    return scores.reduce((sum, score) => sum + score);
  }
  const ordersOf = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((first) => ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));

  test.each(['food', 'food.slice(0, 1)', 'food.slice(-1)'])(
    'is earned by a plain search for %s, in any order',
    (goal) => {
      for (const order of ordersOf([0, 1, 2, 3])) {
        const steps = `[${order}].map((place) => Object.entries(STEPS)[place])`;
        const code = changed(
          PROGRAMS.pilot.javascript.right.searching,
          'Object.entries(STEPS)',
          steps,
          'food.some',
          `${goal}.some`,
        );
        expect(scoreOf(made(code, 'choose')), String(order)).toBeGreaterThanOrEqual(PASS_MARK);
      }
    },
  );

  test('is not earned by going round the board', () => {
    expect(scoreOf(() => undefined, 'cycle')).toBeLessThan(PASS_MARK);
  });
});

test('comments and strings are no evidence for a hint, and the rest keeps its columns', () => {
  expect(bareLines({ language: 'python', code: 'a = "kk++" # ：\nb' })).toEqual(['a =           ', 'b']);
  expect(bareLines({ language: 'javascript', code: '/* a\nb */ c' })).toEqual(['    ', '     c']);
});

test('starting code loses only the indent that its lines share', () => {
  expect(dedent('\n    a:\n\n        b\n  ')).toBe('a:\n\n    b\n');
  expect(dedent('')).toBe('\n');
});

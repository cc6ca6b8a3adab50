import { describe, expect, test } from 'vitest';
import { rethrow } from '../../src/core/input/input-error.js';
import { parseOps } from '../../src/core/input/ops.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { range } from '../../src/core/structures/bounds.js';
import { drillOf } from '../../src/quiz/questions/drill.js';
import { marksAt, quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { taskAt } from '../../src/quiz/questions/recipe.js';
import { cellCount, columnsFor, itemRead, lineOf, readCell } from '../../src/quiz/questions/trace/cells.js';
import { markTrace } from '../../src/quiz/questions/trace/marking.js';
import { CONVENTIONS } from '../support/conventions.js';

const drillFor = (convention, start, ops) =>
  drillOf(readQueueSetup({ capacity: 5, convention, start }, rethrow).queue, parseOps(ops));
const truthOf = ({ operations }) => operations.map((operation) => lineOf(operation.queue, itemRead(operation)));

/** Rows such as `a 1 2 3`: the item, with a dash for none, then the front, the rear and the size. */
const linesIn = (text) =>
  text.split(' / ').map((row) => {
    const [item, pk, kk, size] = row.split(' ');
    return { item: item.replace('-', ''), pk: Number(pk), kk: Number(kk), size: Number(size) };
  });

const slipsIn = (drill, lines) =>
  markTrace(drill, lines).flatMap((row, place) =>
    Object.entries(row).flatMap(([column, { outcome, mistake }]) =>
      outcome === 'wrong' ? `${place + 1} ${column} ${mistake}` : [],
    ),
  );

test.each([
  ['next spare', '3 4', '+X +Y -', '- 3 0 2 / - 3 1 3 / a 4 1 2', []],
  ['next spare', '3 4', '+X +Y -', '- 3 5 2 / - 3 6 3 / a 4 6 2', ['1 kk forgotWrap']],
  ['next spare', '3 4', '+X +Y -', '- 3 5 2 / - 3 1 3 / a 4 1 2', ['1 kk forgotWrap']],
  ['next spare', '3 4', '+X +Y -', '- 3 0 1 / - 3 1 2 / a 4 1 1', ['1 size forgotSize']],
  ['next spare', '3 4', '+X +Y -', '- 3 4 2 / - 3 0 3 / a 4 0 2', ['1 kk forgotToMove']],
  ['next spare', '3 4', '+X +Y -', '- 4 4 2 / - 4 0 3 / a 0 0 2', ['1 pk swappedPointers']],
  ['next spare', '3 4', '+X +Y - -', '- 3 0 2 / - 3 1 3 / y 4 1 2 / a 0 1 1', ['3 item tookNewest']],
  ['next spare', '0 4', '+X - +Y', '- 0 0 5 / a 1 0 4 / - 1 0 4', ['1 kk missedFull']],
  ['next spare', '2 2', '- +X', '- 3 2 -1 / - 3 3 0', ['1 pk missedEmpty']],
  ['next spare', '0 2', '+X -', '- 0 4 4 / a 1 4 3', ['1 kk offByOne']],
  ['last count', '0 3', '+X - +Y', '- 0 3 4 / a 1 3 3 / - 1 4 4', ['1 kk calledFull']],
  ['last count', '0 0', '- -', '- 0 0 1 / a 1 0 0', ['1 item calledEmpty']],
  ['last reset', '2 2', '- +X', 'a 3 2 0 / - 0 0 1', ['1 pk forgotReset']],
  ['last reset', '2 2', '- +X', 'a 3 2 0 / - 3 3 1', ['1 pk forgotReset']],
  ['last reset', '-1 -1', '+X +Y', '- -1 0 1 / - -1 1 2', ['1 pk forgotStart']],
  ['last linear', '2 4', '+X -', '- 2 0 4 / a 3 0 3', ['1 kk wrappedLinear']],
  ['before flag 1-based', '5 2', '- -', 'a 0 2 1 / b 1 2 0', ['1 pk noSlotZero']],
  ['before flag 1-based', '5 2', '- -', 'b 1 2 1 / a 2 2 0', ['1 item tookNewest']],
  [
    'next spare',
    '3 4',
    '+X +Y -',
    '- 3 5 2 / - 3 6 9 / q 4 6 8',
    ['1 kk forgotWrap', '2 size undefined', '3 item undefined'],
  ],
])('%s from %s, %s, filled in as %s, costs %j', (convention, start, ops, typed, slips) => {
  expect(slipsIn(drillFor(convention, start, ops), linesIn(typed))).toEqual(slips);
});

test.each(['- 0 0 0', '- 3 5 3'])('a table that is only %s in every row earns under a third of its marks', (row) => {
  const drill = drillFor('last count 1-based', '3 5', '+D - +E +F +G - -');
  const lines = drill.operations.flatMap(() => linesIn(row));
  expect(slipsIn(drill, lines).length).toBeGreaterThan(16);
});

describe.each(CONVENTIONS)('a table drawn in %s', (convention) => {
  const config = quizConfigOf({ ask: ['trace'], convention }, false);
  const drills = range(0, 8).map((seed) => taskAt(config, seed, 0));

  test('differs by seed, is worth what the quiz said, and has an operation that must be checked', () => {
    const textOf = ({ start, operations }) => JSON.stringify([start.pk, start.kk, operations.map(({ op }) => op)]);
    expect(new Set(drills.map(textOf)).size).toBeGreaterThan(6);
    expect(textOf(taskAt(config, 3, 0))).toBe(textOf(drills[3]));
    for (const { start, operations } of drills) {
      expect(
        cellCount(
          operations.map(({ op }) => op),
          start,
        ),
      ).toBe(marksAt(config, 0));
      expect(operations.flatMap(({ steps }) => steps).some(({ label }) => /full|empty|reset/.test(label))).toBe(true);
    }
  });

  test('gives full marks to the truth, and takes one for any one wrong cell', () => {
    for (const drill of drills) {
      const truth = truthOf(drill);
      expect(slipsIn(drill, truth)).toEqual([]);
      for (const [row, { op }] of drill.operations.entries()) {
        for (const column of columnsFor(op, drill.start)) {
          const wrong = { ...truth[row], [column]: column === 'item' ? '?' : truth[row][column] + 2 };
          const lines = truth.map((line, place) => (place === row ? wrong : line));
          expect(slipsIn(drill, lines).map((slip) => slip.split(' ', 2).join(' '))).toEqual([`${row + 1} ${column}`]);
        }
      }
    }
  });
});

test.each([
  ['item', ' Ann. ', 'ann'],
  ['item', '—', ''],
  ['item', 'None', ''],
  ['item', 'brak', ''],
  ['item', ' ', undefined],
  ['pk', '−１', -1],
  ['size', 'two', undefined],
])('in the column %s, %j is read as %j', (column, typed, value) => {
  expect(readCell(column, typed, { item: 'ann' }, ['Brak'])).toBe(value);
});

test('an item that is itself called “none” can be given', () => {
  expect(readCell('item', 'None', { item: 'none' }, [])).toBe('none');
});

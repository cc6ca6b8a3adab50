import { expect, onTestFinished, test, vi } from 'vitest';
import { rethrow } from '../../src/core/input/input-error.js';
import { parseOps } from '../../src/core/input/ops.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { range } from '../../src/core/structures/bounds.js';
import { TextbookQueue } from '../../src/core/structures/textbook-queue.js';
import { Standalone } from '../../src/figures/structure/standalone.js';
import { english } from '../../src/i18n/messages/game.js';
import { quizMessages } from '../../src/i18n/messages/quiz.js';
import { spell } from '../../src/i18n/phrase.js';
import { quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { taskAt } from '../../src/quiz/questions/recipe.js';
import { sheetOf } from '../../src/quiz/questions/sheet.js';
import { promptOf } from '../../src/quiz/questions/statement.js';

const textOf = (question) =>
  `${spell(promptOf(question, quizMessages('en'), english), { pk: 'pk', kk: 'kk' })} ${question.answer}`;

test.each([
  ['range swap range card', 6, [6]],
  ['writes', 20, [1, 2]],
  ['full size full kk', 40, [1]],
  ['full size full kk', 30, [1, 2], 'last count'],
])('a sheet of “%s” replaces its repeats, and nothing else', (ask, questions, seeds, convention) => {
  const config = quizConfigOf({ ask: ask.split(' '), questions, convention }, false);
  let repeats = 0;
  for (const seed of seeds) {
    const quiz = range(0, questions).map((place) => taskAt(config, seed, place));
    const sheet = sheetOf(config, seed);
    const texts = quiz.map(textOf);
    const firsts = range(0, questions).filter((place) => texts.indexOf(texts[place]) === place);
    repeats += questions - firsts.length;
    expect(new Set(sheet.map(textOf)).size).toBe(questions);
    expect(firsts.map((place) => textOf(sheet[place]))).toEqual(firsts.map((place) => texts[place]));
    expect(sheet.map(({ prompt }) => prompt.at(-1))).toEqual(quiz.map(({ prompt }) => prompt.at(-1)));
  }
  expect(repeats).toBeGreaterThan(0);
});

test('a sheet is shorter where its queue has no more to ask', () => {
  const texts = sheetOf(quizConfigOf({ ask: ['pk'], ops: parseOps('+A -'), questions: 50 }, false), 1).map(textOf);
  expect(texts.length).toBeGreaterThan(5);
  expect(texts.length).toBeLessThan(50);
  expect(new Set(texts).size).toBe(texts.length);
});

test('the teacher’s own table is set once', () => {
  const tables = sheetOf(quizConfigOf({ ask: ['trace', 'trace'], ops: parseOps('+A -') }, false), 1);
  expect(tables.map(({ operations }) => operations.length)).toEqual([2, 7]);
});

test.each([
  ['trace', {}],
  ['trace', { start: '1 0', overflow: 'grow' }],
  ['pk kk slot size full', { start: '9 3', convention: 'last count' }],
])('50 questions of “%s” on the largest queue, %j, copy it only once for each new state', (ask, attributes) => {
  const { frame } = new Standalone(readQueueSetup({ capacity: 65536, ...attributes }, rethrow));
  const spies = ['standAt', 'enqueue', 'dequeue'].map((method) => vi.spyOn(TextbookQueue.prototype, method));
  onTestFinished(() => vi.restoreAllMocks());

  const sheet = sheetOf(quizConfigOf({ ask: ask.split(' '), questions: 50 }, true, frame), 1);
  expect(sheet.length).toBeGreaterThan(20);
  // Up to four enqueues and three dequeues, in any order, lead to 125 states.
  expect(new Set(spies.flatMap(({ mock }) => mock.contexts)).size).toBeLessThanOrEqual(125);
});

import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/core/engine/timeline.js';
import { createGame } from '../../src/entries/engine.js';
import { quizMessages } from '../../src/i18n/messages/quiz.js';
import { spell } from '../../src/i18n/phrase.js';
import { KINDS, questionAbout, sceneOf, USUAL_KINDS } from '../../src/quiz/questions/game-generator.js';
import { mistakeIn, readAnswer } from '../../src/quiz/questions/question.js';
import { quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { answerKeyFrom, taskAt, taskFrom } from '../../src/quiz/questions/recipe.js';
import { sentencesOn } from '../../src/quiz/questions/statement.js';
import ANSWERS_BY_SEED from '../fixtures/answers-by-seed.json';
import { solve } from '../support/quiz.js';

const t = quizMessages('en');
const examine = (ask, seed, place) => taskAt(quizConfigOf({ ask }, false), seed, place);
const promptOf = ({ prompt, words, direction, before }) =>
  spell(sentencesOn(before.body, prompt, { ...words, direction }, t), { pk: 'pk', kk: 'kk' });
const solved = (question) => solve(promptOf(question), (place) => question.before.placer.cards[place]);

const SEEDS = Array.from({ length: 45 }, (_, seed) => seed * 95_443_717);
const samples = {};
/** With `full` among the kinds, doubling is asked about too. */
function sampleOf(kind) {
  samples[kind] ??= SEEDS.map((seed) => examine([kind, 'full'], seed, seed % 2));
  return samples[kind];
}
const share = (items, holds) => items.filter(holds).length / items.length;

describe.each(KINDS)('%s questions', (kind) => {
  test('have the answer that follows from their wording', () => {
    for (const question of sampleOf(kind)) expect(question.answer, promptOf(question)).toBe(solved(question));
  });

  test('differ from seed to seed, and are mostly edge cases', () => {
    expect(new Set(sampleOf(kind).map(promptOf)).size).toBeGreaterThan(SEEDS.length / 3);
    expect(share(sampleOf(kind), ({ isEdge }) => isEdge)).toBeGreaterThan(0.5);
  });
});

test.each([
  ['pk', 'a wrap', ({ words, answer }) => words.a === words.n - 1 && answer === 0],
  ['pk', 'a tail that stays', ({ words, answer }) => answer === words.a],
  ['kk', 'a wrap', ({ answer }) => answer === 0],
  ['kk', 'a doubling', ({ prompt }) => prompt.includes('doubles')],
  ['size', 'kk below pk', ({ words }) => words.b < words.a],
  ...['full', 'empty', 'neither'].map((word) => ['full', word, ({ answer }) => answer === word]),
  ['cell', 'the start of a row', ({ answer }) => answer.startsWith('0,')],
  ['card', 'a card out of its place', ({ words, answer }) => answer !== words.j],
])('%s questions seek out %s', (kind, _, holds) => {
  expect(share(sampleOf(kind), holds)).toBeGreaterThan(0.1);
});

test('doubling is not asked about before "full" is', () => {
  expect(SEEDS.filter((seed) => examine(['kk'], seed, 0).prompt.includes('doubles'))).toEqual([]);
});

test.each([
  {},
  { capacity: 5 },
  { capacity: 5, overflow: 'refuse' },
  { capacity: 6, overflow: 'overwrite' },
  { paint: 'all' },
  { structure: 'shift' },
  { structure: 'deque' },
  { structure: 'counted-ring' },
  { placement: 'retry' },
  { preset: 'digits' },
  { preset: 'digits', capacity: 9 },
  { preset: 'arcade' },
  { preset: 'turbo' },
  { preset: 'worm' },
])('questions about a game of %j agree with their wording, and with what the engine then does', (parts) => {
  const options = { seed: 3, pilot: 'greedy', ...parts };
  const [timeline, game] = [new Timeline(options), createGame(options)];
  let asked = 0;
  for (; timeline.tick < 70 && !timeline.hasEnded; timeline.step(1)) {
    const before = game.snapshot();
    game.step();
    const { queue, direction } = game.snapshot();
    const facts = {
      pk: queue?.pk,
      kk: queue?.kk,
      size: before.queue?.size,
      tail: Object.values(before.body[0] ?? {}).join(),
    };
    const scene = sceneOf(timeline.program, direction);
    for (const kind of scene ? KINDS : []) {
      const question = questionAbout(scene, kind, timeline.tick);
      if (!question) continue;
      asked++;
      expect(question.answer, promptOf(question)).toBe(solved(question));
      if (kind in facts) expect(question.answer).toBe(facts[kind]);
    }
  }
  expect(asked).toBeGreaterThan(10);
});

test('a seed keeps its questions, since printed keys and saved progress depend on them', async () => {
  const lines = (kinds) =>
    kinds
      .map((_, place) => examine(kinds, 7, place))
      .map((question) => `${JSON.stringify(question.words)} ${question.prompt.join(' ')} → ${question.answer}\n`);
  await expect([...lines(KINDS), ...lines(USUAL_KINDS)].join('')).toMatchFileSnapshot(
    '../fixtures/progress/seed-7.txt',
  );
});

const plain = ({ prompt }) => prompt.includes('moves');
const wrapped = ({ words }) => words.b < words.a;
test.each([
  ['kk', 'forgotWrap', (q) => plain(q) && q.answer === 0, ({ n }) => n],
  ['kk', 'forgotDoubling', (q) => q.prompt.includes('doubles') && q.words.b + 1 !== q.answer, ({ b }) => b + 1],
  ['kk', 'swappedEnds', plain, ({ a, n }) => (a + 1) % n],
  ['pk', 'tailStays', (q) => q.prompt.at(-2) === 'movesToFood', ({ a, n }) => (a + 1) % n],
  ['pk', 'offByOne', (q) => plain(q) && (q.words.b + 1) % q.words.n !== q.words.a, ({ a }) => a],
  ['slot', 'writeThenMove', plain, ({ b, n }) => (b + 1) % n],
  ['size', 'forgotWrap', wrapped, ({ a, b }) => b - a],
  ['size', 'swappedEnds', (q) => wrapped(q) && q.answer * 2 !== q.words.n, ({ a, b }) => a - b],
  ['full', 'spareSlot', (q) => q.answer === 'full', () => 'neither'],
  ['full', 'equalIsEmpty', (q) => q.answer === 'empty', () => 'full'],
  ['writes', 'everySegment', (q) => q.prompt.includes('shiftIs'), () => 1],
  ['writes', 'onlyEnds', (q) => q.prompt.includes('endsAre'), ({ n }) => n],
  ['tail', 'swappedEnds', () => true, ({ cells }) => cells.split(' ').at(-1).slice(1, -1)],
  ['index', 'swappedXY', (q) => q.words.cell.x !== q.words.cell.y, ({ cell, cols }) => cell.x * cols + cell.y],
  ['card', 'placeNotCard', (q) => q.answer !== q.words.j, ({ j }) => j],
  ['swap', 'notSwapped', (q) => q.words.j < q.words.n - 1, ({ j }, q) => q.before.placer.cards[j]],
  ['range', 'dealtIsOut', () => true, ({ n }) => n],
])('a wrong %s is named %s', (kind, name, fits, wrong) => {
  const names = sampleOf(kind)
    .filter(fits)
    .map((question) => mistakeIn(question, wrong(question.words, question)));
  expect([...new Set(names)]).toEqual([name]);
});

test('a wild guess gets no name', () => {
  for (const kind of ['pk', 'size', 'index', 'card']) expect(mistakeIn(sampleOf(kind)[0], 9999)).toBeUndefined();
});

test.each([
  ...['12', ' 12 ', '１２', '1 2', '\u3000１２。', '12.', '+12', '012', '\u200b12\u00a0', '“12”'].map((typed) => [
    typed,
    0,
    12,
  ]),
  ['−3', 0, -3],
  ...['', ' ', 'twelve', '1.5', '1,2', '1e1', '0x10', '9'.repeat(30)].map((typed) => [typed, 0, undefined]),
  ...['3,1', '3 1', ' ( 3 , 1 ) ', '（３，１）', '3、1', '3;1', '03,01'].map((typed) => [typed, '0,0', '3,1']),
  ...['31', '3,', '3,1,2', '3.1'].map((typed) => [typed, '0,0', undefined]),
])('%j, where the answer is like %j, is read as %j', (typed, answer, read) => {
  expect(readAnswer({ answer }, typed, t)).toBe(read);
});

test.each(Object.entries(ANSWERS_BY_SEED))('a seed gives the %s question that it has always given', (ask, answers) => {
  const recipes = answers.map((_, seed) => ({ ask, seed, place: seed % 5, mayDouble: seed % 2 === 1 }));
  expect(recipes.map((recipe) => taskFrom(recipe).answer)).toEqual(answers);
  expect(recipes.map((recipe) => answerKeyFrom(recipe).answer)).toEqual(answers);
});

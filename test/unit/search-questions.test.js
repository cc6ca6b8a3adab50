import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/structures/bounds.js';
import { itemsOf } from '../../src/core/structures/queue.js';
import { english } from '../../src/i18n/messages/game.js';
import { quizMessages } from '../../src/i18n/messages/quiz.js';
import { spell, textOf } from '../../src/i18n/phrase.js';
import { mistakeIn } from '../../src/quiz/questions/question.js';
import { quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { recipeAt, taskAt } from '../../src/quiz/questions/recipe.js';
import { diagnosesOf } from '../../src/quiz/questions/revision.js';
import { promptOf } from '../../src/quiz/questions/statement.js';
import { remark } from '../../src/site/class/remarking/remark.js';
import { solveSearch } from '../support/quiz.js';

const configFor = (kind) => quizConfigOf({ ask: [kind] }, false);
const sampleOf = (kind) => range(0, 60).map((seed) => taskAt(configFor(kind), seed, 0));
const SAMPLES = { frontier: sampleOf('frontier'), distance: sampleOf('distance') };
const wordingOf = (question) => spell(promptOf(question, quizMessages('en'), english));
const boardOf = ({ before: { screen, body }, search: { taken = [] } }) =>
  `${screen.cols} ${screen.rows} ${[...itemsOf(body), ...taken].map(textOf).join(' ')}`;
const namesOf = (questions, wrong) => [...new Set(questions.map((each) => mistakeIn(each, wrong(each))))];

describe.each(Object.entries(SAMPLES))('%s questions', (kind, sample) => {
  test('have the answer that follows from their wording and their board', () => {
    for (const each of sample) expect(each.answer, wordingOf(each)).toBe(solveSearch(wordingOf(each), boardOf(each)));
  });

  test('vary, and so do their answers', () => {
    expect(new Set(sample.map(wordingOf)).size).toBeGreaterThan(50);
    expect(new Set(sample.map(({ answer }) => answer)).size).toBeGreaterThan(3);
  });

  test('are in no default list', () => {
    for (const follows of [false, true]) expect(quizConfigOf({}, follows).kinds).not.toContain(kind);
  });

  test('are marked again from their recipe, under their own topic', () => {
    const recipe = recipeAt(configFor(kind), 0, 0);
    const saying = (number) => remark({ ...recipe, given: [String(number)], marks: '1', offset: 0 });
    expect(saying(sample[0].answer).marks).toBe('1');
    expect(diagnosesOf(saying(99))).toEqual([{ topic: 'search' }]);
  });
});

test('most ways to the food go round the body, and the straight count is then named', () => {
  const straight = ({ words: { head, food } }) => Math.abs(head.x - food.x) + Math.abs(head.y - food.y);
  const detours = SAMPLES.distance.filter((each) => each.answer !== straight(each));
  expect(detours.length).toBeGreaterThan(40);
  expect(namesOf(detours, straight)).toEqual(['throughBody']);
});

test.each([
  ['distance', 1, 'countedCells'],
  ['distance', -1, 'countedCells'],
  ['frontier', 1, 'stillWaits'],
  ['frontier', 2, 'notNew'],
])('a %s that is out by %i is named %s', (kind, slip, name) => {
  expect(namesOf(SAMPLES[kind], ({ answer }) => answer + slip)).toEqual([name]);
});

test('a seed keeps its questions on the search', async () => {
  const lines = Object.values(SAMPLES).flatMap((sample) =>
    sample.slice(0, 5).map((each) => `${JSON.stringify(each.words)} ${boardOf(each)} → ${each.answer}\n`),
  );
  await expect(lines.join('')).toMatchFileSnapshot('../fixtures/progress/search-seeds.txt');
});

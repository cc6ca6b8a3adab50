import { describe, expect, test } from 'vitest';
import { CODE_LANGUAGES, CONTROLS, PANELS, SHOWN, THEMES } from '../../src/core/input/look.js';
import { OPTIONS } from '../../src/core/input/options.js';
import { FULL_TESTS, MARKS } from '../../src/core/structures/convention.js';
import { ASKS } from '../../src/quiz/questions/quiz-config.js';
import { DRILL_KINDS } from '../../src/quiz/questions/structure-questions.js';
import { firstChoices } from '../../src/site/builder/first-choices.js';
import { labelOf } from '../../src/site/messages.js';
import { LANGUAGES } from '../support/languages.js';
import { SOURCES } from './catalogues.js';

test('each word that the builder or the class page can show has a label', () => {
  const lists = {
    ...Object.fromEntries(Object.entries(OPTIONS).map(([name, { choices = [] }]) => [name, choices])),
    marks: MARKS,
    tells: FULL_TESTS,
    'code-language': CODE_LANGUAGES,
    theme: THEMES,
    panels: PANELS,
    controls: CONTROLS,
    ask: [...DRILL_KINDS, 'trace'],
    kind: ASKS,
  };
  const isLabelled = (key) => key in SOURCES.en.values;
  const keys = Object.entries(lists).flatMap(([list, words]) => words.map((word) => `${list}.${word}`));
  expect(keys.filter((key) => !isLabelled(key))).toEqual([]);
  expect(SHOWN.filter((word) => !isLabelled(`show.${word}`) && !isLabelled(`queueShows.${word}`))).toEqual([]);
});

test('a word with no label is shown as it is', () => {
  expect([labelOf('ask', 'pk'), labelOf('kind', 'newer')]).toEqual(['the front', 'newer']);
});

const SAME_IN_ANY = ['Python', 'C++', 'JavaScript'];
const SAME_IN_POLISH = ['Program', 'Autopilot', 'pilot', 'Link'];

test.each(LANGUAGES.slice(1))('%s leaves no message of the site in English', (language) => {
  const isSame = [...SAME_IN_ANY, ...(language === 'pl' ? SAME_IN_POLISH : [])];
  const hasWords = (message) => /\p{L}/u.test(message.replace(/\{\w+\}/g, ''));
  const left = ['builder', 'values', 'classPage'].flatMap((part) =>
    Object.entries(SOURCES[language][part]).filter(
      ([key, message]) => message === SOURCES.en[part][key] && hasWords(message) && !isSame.includes(message),
    ),
  );
  expect(left).toEqual([]);
});

describe('a fresh builder', () => {
  test('names the page’s language, unless that is English', () => {
    expect(firstChoices('en')).toEqual({ game: { seed: '7' }, queue: { pointers: 'front rear' } });
    expect(firstChoices('ru')).toEqual({
      game: { seed: '7', lang: 'ru' },
      queue: { pointers: 'front rear', lang: 'ru' },
    });
  });

  test('gives the textbook to the game and the queue alike', () => {
    const textbook = { pointers: 'head tail', convention: 'last count' };
    expect(firstChoices('en', textbook)).toEqual({ game: { seed: '7', ...textbook }, queue: textbook });
  });

  test('leaves out what the textbook shares with the defaults', () => {
    expect(firstChoices('en', { pointers: 'pk kk', convention: 'next spare' })).toEqual({
      game: { seed: '7' },
      queue: {},
    });
  });
});

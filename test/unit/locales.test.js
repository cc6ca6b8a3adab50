import { describe, expect, test } from 'vitest';
import { gameMessages } from '../../src/i18n/messages/game.js';
import { KK, paragraph, PK, spell } from '../../src/i18n/phrase.js';
import { addTranslations, onTranslationsAdded, resolveLanguage } from '../../src/i18n/registry.js';
import { LANGUAGES } from '../support/languages.js';
import { SOURCES } from './catalogues.js';

// The pseudocode's keys are its English lines, and it has a test of its own.
const PARTS = Object.keys(SOURCES.en).filter((part) => part !== 'pseudocode');

/** The names of a message's arguments. The first brace after a plural's or a select's keyword opens a form. */
function argumentsOf(message) {
  const withoutForms = message.replace(/(plural|select),((?:\s*\w+ \{[^{}]*\})+)/g, '');
  return [...new Set(Array.from(withoutForms.matchAll(/\{(\w+)/g), ([, name]) => name))].sort();
}
const argumentsByKey = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, argumentsOf(message)]));

test('every part of the kit is among those checked', () => {
  expect(PARTS.toSorted()).toEqual([
    'builder',
    'classPage',
    'depthFirst',
    'game',
    'glossary',
    'lab',
    'pages',
    'program',
    'progress',
    'quiz',
    'race',
    'revision',
    'running',
    'search',
    'shuffles',
    'tools',
    'values',
  ]);
  expect(argumentsOf(SOURCES.pl.game.faultForgotten)).toEqual(['n', 'size']);
});

describe.each(PARTS)('%s', (part) => {
  test.each(LANGUAGES.slice(1))('%s has the keys and the arguments of English', (language) => {
    expect(argumentsByKey(SOURCES[language][part])).toEqual(argumentsByKey(SOURCES.en[part]));
  });

  test.each(LANGUAGES)('%s has no empty message, and none that is made to be glued to another', (language) => {
    const isFragment = ([, message]) => message === '' || message !== message.trim() || /^[,;，；]/.test(message);
    expect(Object.entries(SOURCES[language][part]).filter(isFragment)).toEqual([]);
  });
});

test.each([
  ['en', { item: [1], items: [0, 2, 5, 21] }],
  ['pl', { element: [1], elementy: [2, 4, 22, 104], elementów: [0, 5, 12, 14, 21, 112] }],
  ['ru', { элемент: [1, 21, 101], элемента: [2, 4, 22], элементов: [0, 5, 11, 12, 111] }],
  ['zh-Hans', { 个元素: [0, 1, 2] }],
  ['zh-Hant', { 個元素: [0, 1, 2] }],
])('%s counts with the right plurals', (language, forms) => {
  for (const [word, counts] of Object.entries(forms)) {
    for (const n of counts) expect(gameMessages(language)('items', { n })).toBe(`${n} ${word}`);
  }
});

test('a pointer stays a piece of its own until it is given a name', () => {
  const pieces = gameMessages('en').phrase('queueMoves');
  expect(pieces.filter((piece) => typeof piece !== 'string')).toEqual([KK, PK]);
  expect(spell(pieces, { pk: '{kk}', kk: 'rear' })).toBe('Enqueue moves rear; dequeue moves {kk}.');
});

test.each([
  ['en', 'The tail stays. The snake can grow no more.'],
  ['zh-Hans', '蛇尾不动。蛇不能再变长了。'],
])('sentences in %s are spaced as that language spaces them', (language, text) => {
  const sentences = ['keptTail', 'boardFull'].map((key) => gameMessages(language).phrase(key));
  expect(spell(paragraph([[], ...sentences, []]))).toBe(text);
});

test.each([
  ['pl', ['pl', 'pl-PL', 'PL_pl', ' pl ']],
  ['ru', ['ru', 'ru-RU', 'ru-KZ']],
  ['zh-Hans', ['zh', 'zh-CN', 'zh_cn', 'zh-SG', 'zh-Hans', 'zh-Hans-HK']],
  ['zh-Hant', ['zh-TW', 'zh-HK', 'zh-MO', 'zh-hant', 'zh-Hant-CN']],
  ['en', ['en-GB', 'de', 'ar', '', '???', 'constructor']],
])('%s serves %j', (language, tags) => {
  expect(tags.map(resolveLanguage)).toEqual(tags.map(() => language));
});

test('a language arrives catalogue by catalogue, and what it lacks stays in English', () => {
  const heard = [];
  const stop = onTranslationsAdded(() => heard.push(resolveLanguage('eo-FR')));
  expect([resolveLanguage('eo-FR'), gameMessages('eo')('play')]).toEqual(['en', 'Play']);
  addTranslations({ './locales/eo/game.ts': { game: { play: 'Ludu' } } });
  stop();
  addTranslations({});
  expect(heard).toEqual(['eo']);
  expect(['play', 'pause'].map((key) => gameMessages('eo')(key))).toEqual(['Ludu', 'Pause']);
});

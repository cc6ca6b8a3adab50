import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compileMessages } from '../../scripts/build/compile-messages.js';
import { LANGUAGES, resolveLanguage } from '../../src/i18n/languages.js';
import { numberText } from '../../src/i18n/numbers.js';
import { KK, paragraph, PK, spell } from '../../src/i18n/phrase.js';
import { gameVoices } from '../../src/i18n/voices.js';
import { SOURCES } from './catalogues.js';

const PARTS = Object.keys(SOURCES.en);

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
    'game',
    'lab',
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
    for (const n of counts) expect(gameVoices[language]('items', { n })).toBe(`${n} ${word}`);
  }
});

test.each(LANGUAGES)('%s writes a number as Intl does', (language) => {
  for (const value of [0, 0.017, 2.5, 999, 12345])
    expect(numberText(value, language)).toBe(value.toLocaleString(language));
});

test('a pointer stays a piece of its own until it is given a name', () => {
  const pieces = gameVoices.en.phrase('queueMoves');
  expect(pieces.filter((piece) => typeof piece !== 'string')).toEqual([KK, PK]);
  expect(spell(pieces, { pk: '{kk}', kk: 'rear' })).toBe('Enqueue moves rear; dequeue moves {kk}.');
});

test.each([
  ['en', 'The tail stays. The snake can grow no more.'],
  ['zh-Hans', '蛇尾不动。蛇不能再变长了。'],
])('sentences in %s are spaced as that language spaces them', (language, text) => {
  const sentences = ['keptTail', 'boardFull'].map((key) => gameVoices[language].phrase(key));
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

test('the build refuses a message that would need the library’s runtime', async () => {
  const id = join(import.meta.dirname, '../../src/i18n/catalogues/en/game.ts');
  const code = readFileSync(id, 'utf8').replace('{n} {n, plural, one {tick}', '{n, plural, one {# tick}');
  await expect(compileMessages().transform.handler(code, id)).rejects.toThrow('with {n} for #, in: {n, plural');
});

import { describe, expect, test } from 'vitest';
import { LANGUAGES, resolveLanguage } from '../../src/locales/languages.js';
import { sayWith } from '../../src/locales/say.js';

const { en, ...translations } = LANGUAGES;
const placeholders = (text) => Array.from(text.matchAll(/\{([^{}]*)\}/g), ([, inside]) => inside.split('|'));
const valuesIn = (text) =>
  [
    ...new Set(
      placeholders(text)
        .filter(({ length }) => length === 1)
        .flat(),
    ),
  ].sort();
const valuesByKey = (strings) =>
  Object.fromEntries(Object.entries(strings).map(([key, text]) => [key, valuesIn(text)]));

test.each(Object.keys(translations))('%s has the keys and the placeholders of English', (language) => {
  expect(valuesByKey(translations[language])).toEqual(valuesByKey(en));
});

describe.each(Object.keys(LANGUAGES))('%s', (language) => {
  const entries = Object.entries(LANGUAGES[language]);

  test('has no empty string and no stray brace', () => {
    expect(entries.filter(([, text]) => !text || /[{}]/.test(text.replace(/\{[^{}]+\}/g, '')))).toEqual([]);
  });

  test('chooses plural forms only by a value that the string is given', () => {
    const isWrong = ([key, text]) => placeholders(text).some(([name]) => !valuesIn(en[key]).includes(name));
    expect(entries.filter(isWrong)).toEqual([]);
  });
});

test.each([
  ['en', { item: [1], items: [0, 2, 5, 21] }],
  ['pl', { element: [1], elementy: [2, 4, 22, 104], elementów: [0, 5, 12, 14, 21, 112] }],
  ['ru', { элемент: [1, 21, 101], элемента: [2, 4, 22], элементов: [0, 5, 11, 12, 111] }],
  ['zh-Hans', { 个元素: [0, 1, 2] }],
  ['zh-Hant', { 個元素: [0, 1, 2] }],
])('%s counts with the right plurals', (language, forms) => {
  const say = sayWith(LANGUAGES[language], language);
  for (const [word, counts] of Object.entries(forms)) {
    for (const n of counts) expect(say('items', { n })).toBe(`${n} ${word}`);
  }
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

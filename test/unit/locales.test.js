import { describe, expect, test } from 'vitest';
import { LANGUAGES, resolveLanguage } from '../../src/locales/languages.js';
import { sayWith } from '../../src/locales/say.js';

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

const TABLES = [
  ['the game', LANGUAGES],
  ...Object.entries(import.meta.glob('../../src/teaching/**/strings.ts', { eager: true, import: 'strings' })),
];

describe.each(TABLES)('%s', (_, table) => {
  test.each(Object.keys(LANGUAGES).filter((name) => name !== 'en'))(
    '%s has the keys and the placeholders of English',
    (language) => {
      expect(valuesByKey(table[language])).toEqual(valuesByKey(table.en));
    },
  );

  describe.each(Object.keys(LANGUAGES))('in %s', (language) => {
    const entries = Object.entries(table[language]);

    test('has no empty string and no stray brace', () => {
      expect(entries.filter(([, text]) => !text || /[{}]/.test(text.replace(/\{[^{}]+\}/g, '')))).toEqual([]);
    });

    test('chooses plural forms only by a value that the string is given', () => {
      const isWrong = ([key, text]) => placeholders(text).some(([name]) => !valuesIn(table.en[key]).includes(name));
      expect(entries.filter(isWrong)).toEqual([]);
    });
  });
});

test('the teaching elements’ tables are among those checked', () => {
  expect(TABLES.map(([name]) => name)).toContain('../../src/teaching/snake-race/strings.ts');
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

import { expect, test } from 'vitest';
import { LANGUAGES } from '../support/languages.js';
import { SOURCES } from './catalogues.js';
import { rivalsOf } from './rival-terms.js';

/** The site's pages are checked with the lessons, and the pseudocode in its own test. */
const NOT_LABELS = ['glossary', 'pages', 'pseudocode'];

/** A language's messages, under names such as `game.ring`. */
const messagesIn = (language) =>
  new Map(
    Object.entries(SOURCES[language])
      .filter(([part]) => !NOT_LABELS.includes(part))
      .flatMap(([part, messages]) => Object.entries(messages).map(([key, message]) => [`${part}.${key}`, message])),
  );

/** The English builder shows the attribute's own word, which here is short for a term. */
const SPELLED_OUT = [['values.structure.ring', SOURCES.en.glossary.ring]];

/** Each message that in English is one term and nothing else. */
const LABELS = [...new Map([...messagesIn('en'), ...SPELLED_OUT])].flatMap(([name, message]) =>
  Object.keys(SOURCES.en.glossary)
    .filter((term) => SOURCES.en.glossary[term] === message.toLowerCase())
    .map((term) => ({ name, term })),
);

/** The form that a term takes when it stands alone, where that is not the dictionary's. */
const AS_LABEL = { uczciwy: 'uczciwe', честный: 'честно', 拍: '一拍' };

const rivalsIn = (text, language) =>
  rivalsOf(language).flatMap((rival) => rival.exec(text.replace(/\{\w+[,}]/g, ''))?.[0] ?? []);

test('the labels that are checked include those of the queue', () => {
  const names = LABELS.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['game.ring', 'game.enqueue', 'search.title', 'program.ringArray']));
});

test.each(LANGUAGES)('%s has no rival word in a message, nor in the glossary', (language) => {
  const terms = Object.entries(SOURCES[language].glossary);
  const found = [...messagesIn(language), ...terms].flatMap(([name, text]) =>
    rivalsIn(text, language).map((word) => `${name}: ${word}`),
  );
  expect(found).toEqual([]);
});

test.each(LANGUAGES.slice(1))('%s labels each term with the glossary’s word', (language) => {
  const messages = messagesIn(language);
  const given = LABELS.map(({ name }) => [name, messages.get(name).toLowerCase()]);
  expect(given).toEqual(
    LABELS.map(({ name, term }) => [
      name,
      AS_LABEL[SOURCES[language].glossary[term]] ?? SOURCES[language].glossary[term],
    ]),
  );
});

test.each([
  ['en', 'A ring buffer', 'A circular queue'],
  ['pl', 'W kolejce kołowej', 'W kolejce cyklicznej'],
  ['pl', 'Wolny slot', 'Komórka {slot}'],
  ['ru', 'В циклической очереди', 'В кольцевой очереди'],
  ['ru', 'Три тика', 'Практикум по информатике'],
  ['zh-Hans', '环形队列', '循环队列'],
  ['zh-Hant', '循環隊列', '環狀佇列'],
  ['zh-Hant', '這個算法', '這個演算法'],
])('%s refuses “%s” and takes “%s”', (language, wrong, right) => {
  expect([wrong, right].map((text) => rivalsIn(text, language).length)).toEqual([1, 0]);
});

import { expect, test } from 'vitest';
import { GLOSSARY, RIVALS } from '../../src/i18n/glossary.js';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { SOURCES } from './catalogues.js';

/** A language's messages, under names such as `game.ring`. */
const messagesIn = (language) =>
  new Map(
    Object.entries(SOURCES[language]).flatMap(([part, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${part}.${key}`, message]),
    ),
  );

/** The English builder shows the attribute's own word, which here is short for a term. */
const SPELLED_OUT = [['values.structure.ring', GLOSSARY.ring.en]];

/** Each message that in English is one term and nothing else. */
const LABELS = [...new Map([...messagesIn('en'), ...SPELLED_OUT])].flatMap(([name, message]) =>
  Object.values(GLOSSARY)
    .filter(({ en }) => en === message.toLowerCase())
    .map((term) => ({ name, term })),
);

/** The form that a term takes when it stands alone, where that is not the dictionary's. */
const AS_LABEL = { uczciwy: 'uczciwe', честный: 'честно', 拍: '一拍' };

const rivalsIn = (text, language) =>
  RIVALS[language].flatMap((rival) => rival.exec(text.replace(/\{\w+[,}]/g, ''))?.[0] ?? []);

test('the labels that are checked include those of the queue', () => {
  const names = LABELS.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['game.ring', 'game.enqueue', 'search.title', 'program.ringArray']));
});

test.each(LANGUAGES)('%s has no rival word in a message, nor in the glossary', (language) => {
  const terms = Object.entries(GLOSSARY).map(([name, term]) => [name, term[language]]);
  const found = [...messagesIn(language), ...terms].flatMap(([name, text]) =>
    rivalsIn(text, language).map((word) => `${name}: ${word}`),
  );
  expect(found).toEqual([]);
});

test.each(LANGUAGES.slice(1))('%s labels each term with the glossary’s word', (language) => {
  const messages = messagesIn(language);
  const given = LABELS.map(({ name }) => [name, messages.get(name).toLowerCase()]);
  expect(given).toEqual(LABELS.map(({ name, term }) => [name, AS_LABEL[term[language]] ?? term[language]]));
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

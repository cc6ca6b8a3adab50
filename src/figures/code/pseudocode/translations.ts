import type { Language } from '../../../i18n/languages.js';
import type { Phrase } from '../../../i18n/phrase.js';
import type { Translation, Translations } from '../listings/translation.js';
import { pl } from './languages/pl.js';
import { ru } from './languages/ru.js';
import { zhHans } from './languages/zh-Hans.js';
import { zhHant } from './languages/zh-Hant.js';
import type { Phrasebook } from './phrasebook.js';

export const PHRASEBOOKS: Record<Exclude<Language, 'en'>, Phrasebook> = {
  pl,
  ru,
  'zh-Hans': zhHans,
  'zh-Hant': zhHant,
};

/** A piece that follows one of these is a value, which may be any word that a pupil has typed. */
const BEFORE_A_VALUE = /(= |→ |")$/;

function valuesIn({ words }: Phrasebook, english: Phrase): Phrase {
  return english.map((piece, place) => {
    if (typeof piece === 'boolean') return words[`${piece}`];
    const before = english[place - 1];
    // A phrase takes turns: its own text at the even places, and a name or a value at the odd ones.
    const isValue = place % 2 === 1 && typeof before === 'string' && BEFORE_A_VALUE.test(before);
    return typeof piece !== 'string' || isValue ? piece : piece.replace(/[a-z]+/g, (name) => words[name] ?? name);
  });
}

function translationBy(book: Phrasebook): Translation {
  const { keywords, words, lines } = book;
  return {
    keywords: keywords.split(/\s+/),
    line(english, fill) {
      const translated = english.replace(/\S.*/, (line) => lines[line] ?? line);
      return fill(translated).replaceAll(' and ', ` ${words.and} `);
    },
    values: (english) => valuesIn(book, english),
  };
}

export const translations: Translations = Object.fromEntries(
  Object.entries(PHRASEBOOKS).map(([language, book]) => [language, translationBy(book)]),
);

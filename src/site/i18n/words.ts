import { voices, type Voices } from '../../i18n/voices.js';
import * as en from './catalogues/en.js';
import * as pl from './catalogues/pl.js';
import * as ru from './catalogues/ru.js';
import * as zhHans from './catalogues/zh-Hans.js';
import * as zhHant from './catalogues/zh-Hant.js';
import { PAGE_LANGUAGE } from './page-language.js';

// Each part is named in full, so that the bundler can leave out the one that a script does not use.
const builderVoices = /* @__PURE__ */ voices(en.builder, {
  pl: pl.builder,
  ru: ru.builder,
  'zh-Hans': zhHans.builder,
  'zh-Hant': zhHant.builder,
});
const classVoices = /* @__PURE__ */ voices(en.classPage, {
  pl: pl.classPage,
  ru: ru.classPage,
  'zh-Hans': zhHans.classPage,
  'zh-Hant': zhHant.classPage,
});
const valueVoices = /* @__PURE__ */ voices(en.values, {
  pl: pl.values,
  ru: ru.values,
  'zh-Hans': zhHans.values,
  'zh-Hant': zhHant.values,
});

const inPageLanguage = <K extends string>(all: Voices<K>) => all[PAGE_LANGUAGE];

export const builderWords = /* @__PURE__ */ inPageLanguage(builderVoices);
export const classWords = /* @__PURE__ */ inPageLanguage(classVoices);

const hasLabel = (key: string): key is keyof typeof en.values => Object.hasOwn(en.values, key);

/** One word of a list, for a teacher to read. One that has no label, as from a later release's hand-in, stays as it is. */
export function labelOf(list: string, word: string): string {
  const key = `${list}.${word}`;
  return hasLabel(key) ? inPageLanguage(valueVoices)(key) : word;
}

import * as en from './catalogues/en.js';
import * as pl from './catalogues/pl.js';
import * as ru from './catalogues/ru.js';
import * as zhHans from './catalogues/zh-Hans.js';
import * as zhHant from './catalogues/zh-Hant.js';
import type { Language } from './languages.js';
import { speaker, type Say } from './say.js';

/** One part of the kit, in every language. */
export type Voices<K extends string> = Record<Language, Say<K>>;

/** English defines the keys, so a translation that lacks one fails the type check. */
export function voices<K extends string>(
  english: Record<K, string>,
  others: Record<Exclude<Language, 'en'>, Record<NoInfer<K>, string>>,
): Voices<K> {
  return {
    en: speaker(english, 'en'),
    pl: speaker(others.pl, 'pl'),
    ru: speaker(others.ru, 'ru'),
    'zh-Hans': speaker(others['zh-Hans'], 'zh-Hans'),
    'zh-Hant': speaker(others['zh-Hant'], 'zh-Hant'),
  };
}

// Each part is named in full, so that the bundler can leave out those that a script does not use.
export const gameVoices = /* @__PURE__ */ voices(en.game, {
  pl: pl.game,
  ru: ru.game,
  'zh-Hans': zhHans.game,
  'zh-Hant': zhHant.game,
});
export const toolsVoices = /* @__PURE__ */ voices(en.tools, {
  pl: pl.tools,
  ru: ru.tools,
  'zh-Hans': zhHans.tools,
  'zh-Hant': zhHant.tools,
});
export const searchVoices = /* @__PURE__ */ voices(en.search, {
  pl: pl.search,
  ru: ru.search,
  'zh-Hans': zhHans.search,
  'zh-Hant': zhHant.search,
});
export const progressVoices = /* @__PURE__ */ voices(en.progress, {
  pl: pl.progress,
  ru: ru.progress,
  'zh-Hans': zhHans.progress,
  'zh-Hant': zhHant.progress,
});
export const revisionVoices = /* @__PURE__ */ voices(en.revision, {
  pl: pl.revision,
  ru: ru.revision,
  'zh-Hans': zhHans.revision,
  'zh-Hant': zhHant.revision,
});
export const quizVoices = /* @__PURE__ */ voices(en.quiz, {
  pl: pl.quiz,
  ru: ru.quiz,
  'zh-Hans': zhHans.quiz,
  'zh-Hant': zhHant.quiz,
});
export const raceVoices = /* @__PURE__ */ voices(en.race, {
  pl: pl.race,
  ru: ru.race,
  'zh-Hans': zhHans.race,
  'zh-Hant': zhHant.race,
});
export const shufflesVoices = /* @__PURE__ */ voices(en.shuffles, {
  pl: pl.shuffles,
  ru: ru.shuffles,
  'zh-Hans': zhHans.shuffles,
  'zh-Hant': zhHant.shuffles,
});
export const runningVoices = /* @__PURE__ */ voices(en.running, {
  pl: pl.running,
  ru: ru.running,
  'zh-Hans': zhHans.running,
  'zh-Hant': zhHant.running,
});
export const programVoices = /* @__PURE__ */ voices(en.program, {
  pl: pl.program,
  ru: ru.program,
  'zh-Hans': zhHans.program,
  'zh-Hant': zhHant.program,
});
export const labVoices = /* @__PURE__ */ voices(en.lab, {
  pl: pl.lab,
  ru: ru.lab,
  'zh-Hans': zhHans.lab,
  'zh-Hant': zhHant.lab,
});

export type QuizKey = keyof typeof en.quiz;
export type ProgressKey = keyof typeof en.progress;
export type SearchKey = keyof typeof en.search;
export type ToolsKey = keyof typeof en.tools;
export type RunningKey = keyof typeof en.running;
export type ProgramKey = keyof typeof en.program;
export type LabKey = keyof typeof en.lab;
export type RaceKey = keyof typeof en.race;
export type ShuffleKey = keyof typeof en.shuffles;

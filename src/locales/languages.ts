import { en } from './en.js';
import { pl } from './pl.js';
import { ru } from './ru.js';
import type { Strings } from './say.js';
import { zhHans } from './zh-Hans.js';
import { zhHant } from './zh-Hant.js';

export const LANGUAGES = { en, pl, ru, 'zh-Hans': zhHans, 'zh-Hant': zhHant } satisfies Record<string, Strings>;
export type Language = keyof typeof LANGUAGES;

/** The language that serves a tag such as `pl-PL` or `zh-TW`; English if none does. */
export function resolveLanguage(tag: string): Language {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replace(/_/g, '-')).maximize();
    return ([`${language}-${script}`, language].find((name) => name in LANGUAGES) ?? 'en') as Language;
  } catch {
    return 'en';
  }
}

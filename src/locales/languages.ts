import { en } from './en.js';
import type { Strings } from './say.js';

export const LANGUAGES = { en } satisfies Record<string, Strings>;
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

export const LANGUAGES = ['en', 'pl', 'ru', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

const named = (name: string) => LANGUAGES.find((language) => language === name);

/** Asking Intl takes time, and every element asks at every drawing. */
const resolved = new Map<string, Language>();

/** The language that serves a tag such as `pl-PL` or `zh-TW`; English if none does. */
export function resolveLanguage(tag: string): Language {
  const language = resolved.get(tag) ?? named(tag) ?? nearestTo(tag) ?? 'en';
  resolved.set(tag, language);
  return language;
}

function nearestTo(tag: string): Language | undefined {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize();
    return named(`${language}-${script}`) ?? named(language);
  } catch {
    return undefined;
  }
}

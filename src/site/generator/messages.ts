// The site is made in every language that has a folder in i18n/locales/.
import { glossary } from '../../i18n/locales/en/site/glossary.js';
import { pages } from '../../i18n/locales/en/site/pages.js';
import { addTranslations, type Language, loadedLanguages } from '../../i18n/registry.js';
import { translatorsFor } from '../../i18n/translator.js';

addTranslations(import.meta.glob('../../i18n/locales/*/**/*.ts', { eager: true }));

export const LANGUAGES = loadedLanguages();

export const pageMessages = translatorsFor('pages', pages);

const glossaryMessages = translatorsFor('glossary', glossary);

/** The glossary, in one language. */
export function termsIn(language: Language): Record<string, string> {
  const keys = Object.keys(glossary) as (keyof typeof glossary)[];
  return Object.fromEntries(keys.map((key) => [key, glossaryMessages(language)(key)]));
}

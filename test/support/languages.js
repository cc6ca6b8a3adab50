// Importing this loads every translation, the site's too.
import { addTranslations, loadedLanguages } from '../../src/i18n/registry.js';

addTranslations(import.meta.glob('../../src/i18n/locales/*/**/*.ts', { eager: true }));

export const LANGUAGES = loadedLanguages();

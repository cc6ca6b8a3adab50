// The text of all the elements, in every language.
import { addTranslations } from '../../i18n/registry.js';

addTranslations(import.meta.glob('../../i18n/locales/*/*.ts', { eager: true }));

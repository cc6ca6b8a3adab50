// The text of the builder, in every language.
import { addTranslations } from '../../i18n/registry.js';

addTranslations(import.meta.glob('../../i18n/locales/*/{game,site/builder,site/values}.ts', { eager: true }));

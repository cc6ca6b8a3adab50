// The text of the class page, in every language.
import { addTranslations } from '../../i18n/registry.js';

addTranslations(
  import.meta.glob('../../i18n/locales/*/{game,progress,quiz,revision,site/class-page,site/values}.ts', {
    eager: true,
  }),
);

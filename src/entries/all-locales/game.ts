// The text of the game's figures, in every language.
import { addTranslations } from '../../i18n/registry.js';

addTranslations(
  import.meta.glob('../../i18n/locales/*/{depth-first,game,pseudocode,search,tools}.ts', { eager: true }),
);

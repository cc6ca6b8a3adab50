import type { Language } from '../../../i18n/languages.js';
import type { Phrase } from '../../../i18n/phrase.js';

/** Puts the pseudocode into one language. */
export interface Translation {
  keywords: string[];
  /** `english` still has its `$` blanks, which `fill` fills in. */
  line(english: string, fill: (line: string) => string): string;
  /** The values under the listing, under the names that the translated lines give them. */
  values(english: Phrase): Phrase;
}

/** The teaching script brings them, since the game's has no room. */
export type Translations = Partial<Record<Language, Translation>>;

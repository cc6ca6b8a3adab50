import { USUAL } from '../../core/structures/convention.js';
import type { Language } from '../../i18n/registry.js';
import type { Choices } from './fields.js';

/** The pointers' names and the convention, as their attributes take them. */
export interface TextbookAttributes {
  pointers: string;
  convention: string;
}

export const USUAL_POINTERS = 'pk kk';

function choicesOf({ pointers, convention }: TextbookAttributes): Choices {
  return { ...(pointers !== USUAL_POINTERS && { pointers }), ...(convention !== USUAL && { convention }) };
}

/** What a builder starts with when its address holds no choices. */
export function firstChoices(language: Language, textbook?: TextbookAttributes): { game: Choices; queue: Choices } {
  const lang: Choices = language === 'en' ? {} : { lang: language };
  const ofTextbook = textbook && choicesOf(textbook);
  return {
    game: { seed: '7', ...ofTextbook, ...lang },
    queue: { ...(ofTextbook ?? { pointers: 'front rear' }), ...lang },
  };
}

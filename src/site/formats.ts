import { paragraph } from '../i18n/phrase.js';
import { PAGE_LANGUAGE } from './page-language.js';

// Numbers, lists and order, as the page's language has them.

const IS_CHINESE = PAGE_LANGUAGE.startsWith('zh');

/** Between the items of a list that has no "and". */
export const COMMA = IS_CHINESE ? '、' : ', ';
export const SEMICOLON = IS_CHINESE ? '；' : '; ';

/** For a message that counts: `n` chooses the noun's form, and `count` is what is shown. */
export const counted = (n: number): { n: number; count: string } => ({ n, count: n.toLocaleString(PAGE_LANGUAGE) });

export const percent = new Intl.NumberFormat(PAGE_LANGUAGE, { style: 'percent' }).format;

const withAnd = new Intl.ListFormat(PAGE_LANGUAGE);
export const listed = (items: string[]): string => withAnd.format(items);

export const sentences = (texts: string[]): string => paragraph(texts.map((text) => [text])).join('');

/** The English page serves every other language too, so there the browser knows the alphabet better. */
export const inNaturalOrder = new Intl.Collator(PAGE_LANGUAGE === 'en' ? undefined : PAGE_LANGUAGE, { numeric: true })
  .compare;

import type { Language } from './languages.js';

const WITH_DECIMAL_COMMA: readonly Language[] = ['pl', 'ru'];

/** A number as a language writes it. */
export function numberText(value: number, language: Language): string {
  // A page's first use of Intl costs tens of milliseconds, and a small number can do without.
  if (Math.abs(value) >= 1000) return value.toLocaleString(language);
  return WITH_DECIMAL_COMMA.includes(language) ? String(value).replace('.', ',') : String(value);
}

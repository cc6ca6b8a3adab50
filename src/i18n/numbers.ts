import type { Language } from './languages.js';

/** A number as a language writes it. */
export function numberText(value: number, language: Language): string {
  // Every language writes these alike, and a page's first use of Intl costs tens of milliseconds.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  return value.toLocaleString(language);
}

import { resolveLanguage } from '../i18n/registry.js';

/** Read once: a browser's translator changes `lang` later, and a page must not end up in two languages. */
export const PAGE_LANGUAGE = resolveLanguage(globalThis.document?.documentElement.lang ?? 'en');

// The catalogues of the builder and the class page, in the page's language.
import { builder } from '../i18n/locales/en/site/builder.js';
import { classPage } from '../i18n/locales/en/site/class-page.js';
import { values } from '../i18n/locales/en/site/values.js';
import type { Catalogue } from '../i18n/registry.js';
import { translatorsFor } from '../i18n/translator.js';
import { PAGE_LANGUAGE } from './page-language.js';

const inPageLanguage = <Key extends string>(name: string, english: Catalogue<Key>) =>
  translatorsFor(name, english)(PAGE_LANGUAGE);

export const builderText = /* @__PURE__ */ inPageLanguage('builder', builder);
export const classPageText = /* @__PURE__ */ inPageLanguage('classPage', classPage);
const valueText = /* @__PURE__ */ inPageLanguage('values', values);

const hasLabel = (key: string): key is keyof typeof values => Object.hasOwn(values, key);

/** One word of a list, for a teacher to read. One that has no label, as from a later release's hand-in, stays as it is. */
export function labelOf(list: string, word: string): string {
  const key = `${list}.${word}`;
  return hasLabel(key) ? valueText(key) : word;
}

// The words of the site's own pages: its header, its first page, and so on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { GLOSSARY } from '../../src/i18n/glossary.js';
import { LANGUAGES } from '../../src/i18n/languages.js';

const read = (language) =>
  parse(readFileSync(join(import.meta.dirname, `../../src/site/words/${language}.yaml`), 'utf8'));

export const WORDS = Object.fromEntries(LANGUAGES.map((language) => [language, read(language)]));

/** The glossary, in one language. */
export const termsIn = (language) =>
  Object.fromEntries(Object.entries(GLOSSARY).map(([key, term]) => [key, term[language]]));

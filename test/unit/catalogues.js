import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES } from '../support/languages.js';

/** A catalogue as it is written, before the build compiles it. It has no types, so it is JavaScript too. */
const sourceOf = (path) => import(`data:text/javascript,${encodeURIComponent(readFileSync(path, 'utf8'))}`);

async function partsIn(language) {
  const folder = `src/i18n/locales/${language}`;
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const paths = files.map((file) => `${folder}/${file}`);
  const catalogues = await Promise.all(paths.map(sourceOf));
  return Object.fromEntries(catalogues.flatMap(Object.entries));
}

/** Every message, by language, part and key. */
export const SOURCES = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (name) => [name, await partsIn(name)])),
);

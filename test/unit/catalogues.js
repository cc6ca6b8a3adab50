import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES } from '../../src/i18n/languages.js';

const FOLDERS = ['src/i18n/catalogues', 'src/site/i18n/catalogues'];

/** A catalogue as it is written, before the build compiles it. It has no types, so it is JavaScript too. */
const sourceOf = (path) => import(`data:text/javascript,${encodeURIComponent(readFileSync(path, 'utf8'))}`);

async function partsIn(language) {
  const folders = FOLDERS.map((folder) => `${folder}/${language}`);
  const paths = folders.flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`));
  const catalogues = await Promise.all(paths.map(sourceOf));
  return Object.fromEntries(catalogues.flatMap(Object.entries));
}

/** Every message, by language, part and key. */
export const SOURCES = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (name) => [name, await partsIn(name)])),
);

// Works out which licence texts must travel with some modules.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim();

const PACKAGE_FOLDER = /^.*\/node_modules\/(?<name>(@[^/]+\/)?[^/]+)/;
const LICENCE_FILE = /^(licen[cs]e|copying)/i;
/** A source file that holds somebody else's work, as the font does, names its licence in a comment. */
const NAMED_LICENCE = /licenses\/(?<name>[\w-]+)\.txt/;

/** These packages hold only a pointer to their licence. licenses/ has the whole text. */
const POINTS_ONLY = ['idb-keyval'];

export const RULE = `\n\n${'='.repeat(79)}\n\n`;

function licenceOfPackage(folder, packageName) {
  if (POINTS_ONLY.includes(packageName)) return read(join(root, 'licenses', `${packageName}.txt`));
  const file = readdirSync(folder).find((name) => LICENCE_FILE.test(name));
  if (!file) throw new Error(`${folder} has no licence file, so it cannot be shipped.`);
  return read(join(folder, file));
}

function licenceOfModule(path) {
  const inPackage = path.replaceAll('\\', '/').match(PACKAGE_FOLDER);
  if (inPackage) return { name: inPackage.groups.name, text: licenceOfPackage(inPackage[0], inPackage.groups.name) };
  const named = read(path).match(NAMED_LICENCE);
  if (named) return { name: named.groups.name, text: read(join(root, named[0])) };
  return { name: 'snake-classroom', text: read(join(root, 'LICENSE')) };
}

/** Each different licence of these modules in full, under the names of all that it covers. */
export function noticesFor(moduleIds) {
  // A bundler's own helpers are modules without a file.
  const paths = moduleIds.filter((id) => !id.startsWith('\0') && existsSync(id));
  const namesByText = new Map();
  for (const { name, text } of paths.map(licenceOfModule)) {
    const names = namesByText.get(text) ?? new Set();
    namesByText.set(text, names.add(name));
  }
  const notices = [...namesByText].map(([text, names]) => `${[...names].sort().join(', ')}\n\n${text}`);
  return notices.sort().join(RULE);
}

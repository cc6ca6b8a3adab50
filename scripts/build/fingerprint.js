// Tells whether a build is still up to date, so that no command repeats it.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathsUnder } from './paths-under.js';

const root = join(import.meta.dirname, '../..');
const STAMP = join(root, 'dist/.built-from');

const FOLDERS = ['src', 'scripts/build', 'licenses', 'bin'];
const FILES = ['LICENSE', 'package.json', 'package-lock.json', 'scripts/build.js', 'tsconfig.json', 'vite.config.js'];
const SITE = join(root, 'src/site');

/** A hash of the source files that `counts` accepts. */
function fingerprint(counts) {
  const inFolders = FOLDERS.flatMap((folder) => pathsUnder(join(root, folder)));
  const paths = [...inFolders, ...FILES.map((file) => join(root, file))].filter(counts);
  const hash = createHash('sha256');
  for (const path of paths.filter(existsSync).sort()) hash.update(path.slice(root.length)).update(readFileSync(path));
  return hash.digest('hex');
}

export const distSource = () => fingerprint((path) => !path.startsWith(SITE));

/** The site's templates and styles are read afresh for each build. */
export const siteScriptsSource = () => fingerprint((path) => !path.startsWith(SITE) || path.endsWith('.ts'));

export const stampDist = (source) => writeFileSync(STAMP, source);

export const isDistFresh = () =>
  [STAMP, join(root, 'custom-elements.json')].every(existsSync) && readFileSync(STAMP, 'utf8') === distSource();

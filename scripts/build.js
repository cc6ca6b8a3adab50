// Writes dist/ and custom-elements.json.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { bundleClassicScript, bundleModules } from './build/bundles.js';
import { declarations } from './build/declarations.js';
import { manifest } from './build/manifest.js';
import { classicScripts, moduleEntries } from './entries.js';

const UNFINISHED = '.unfinished';

/** A test that is reading dist/ meanwhile sees the old file or the new one, never half of one. */
function replaceFile(path, text) {
  const draft = `${path}.${process.pid}${UNFINISHED}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, path);
}

function removeStaleFiles(fresh) {
  const keep = new Set(fresh.map((path) => resolve(path)));
  for (const entry of readdirSync('dist', { recursive: true, withFileTypes: true })) {
    const path = resolve(entry.parentPath, entry.name);
    if (entry.isFile() && !keep.has(path) && !path.endsWith(UNFINISHED)) rmSync(path, { force: true });
  }
}

process.chdir(join(import.meta.dirname, '..'));
// Under any other value, such as a test runner's, Vite bundles Lit's development build.
process.env.NODE_ENV = 'production';

const bundles = await Promise.all([bundleModules(moduleEntries), ...classicScripts.map(bundleClassicScript)]);
const files = Object.assign({}, ...bundles, declarations(moduleEntries), manifest());

for (const [path, text] of Object.entries(files)) replaceFile(path, text);
removeStaleFiles(Object.keys(files));
console.error(`Built ${Object.keys(files).length} files.`);

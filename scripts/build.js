// Writes dist/ and custom-elements.json.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cached, dropOldResults } from './build/cache.js';
import { readAll, replaceFile, UNFINISHED } from './build/files.js';
import { classicScripts, moduleEntries } from './entries.js';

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

const sources = readAll('src', /\.ts$/);
const entries = { classicScripts, moduleEntries };
const files = await cached(['outputs', sources, entries], async () => {
  // Merely loading the compilers takes seconds.
  const { outputs } = await import('./build/outputs.js');
  return outputs(Object.values(sources), entries);
});

// The lab looks for Python beside the script.
for (const [name, source] of [
  ['micropython.txt', 'micropython.mjs'],
  ['micropython.wasm', 'micropython.wasm'],
]) {
  files[`dist/python/${name}`] = readFileSync(`node_modules/@micropython/micropython-webassembly-pyscript/${source}`);
}

for (const [path, text] of Object.entries(files)) replaceFile(path, text);
removeStaleFiles(Object.keys(files));
dropOldResults();
console.error(`Built ${Object.keys(files).length} files.`);

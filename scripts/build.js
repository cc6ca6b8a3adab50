// Writes dist/ and custom-elements.json.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { classicScript, modules } from '../vite.config.js';
import { copyCpp } from './build/cpp.js';
import { distSource, stampDist } from './build/fingerprint.js';
import { manifest } from './build/manifest.js';
import { writePython } from './build/python.js';

async function writeBundles() {
  await build(modules(['src/entries/game.ts', 'src/entries/engine.ts', 'src/entries/teaching.ts']));
  await build(classicScript('src/entries/game.ts', 'snake-game.js'));
  await build(classicScript('src/entries/teaching.ts', 'snake-teaching.js'));
}

async function writeDeclarations() {
  const tsc = spawn(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/build/tsconfig.json'], {
    stdio: 'inherit',
  });
  const [status] = await once(tsc, 'exit');
  if (status !== 0) throw new Error('The declarations could not be written.');
}

function writeManifest() {
  for (const [path, text] of Object.entries(manifest())) writeFileSync(path, text);
}

process.chdir(join(import.meta.dirname, '..'));
// Under any other value, such as a test runner's, Vite bundles Lit's development build.
process.env.NODE_ENV = 'production';

const source = distSource();
rmSync('dist', { recursive: true, force: true });
await Promise.all([
  writeDeclarations(),
  writeBundles().then(writeManifest),
  writePython('dist/python'),
  copyCpp('dist/cpp'),
]);
stampDist(source);
console.error('Built dist/ and custom-elements.json.');

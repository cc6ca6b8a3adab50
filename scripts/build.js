// Writes dist/ and custom-elements.json.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { classicScript, modules } from '../vite.config.js';
import { manifest } from './build/manifest.js';

async function writeBundles() {
  await build(modules(['src/index.ts', 'src/engine/index.ts', 'src/teaching/index.ts']));
  await build(classicScript('src/index.ts', 'snake-game.js'));
  await build(classicScript('src/teaching/index.ts', 'snake-teaching.js'));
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

/** The lab looks for Python beside the script. */
function copyPython() {
  const source = 'node_modules/@micropython/micropython-webassembly-pyscript';
  cpSync(`${source}/micropython.mjs`, 'dist/python/micropython.txt');
  cpSync(`${source}/micropython.wasm`, 'dist/python/micropython.wasm');
  cpSync('licenses/micropython.txt', 'dist/python/LICENSE.txt');
}

process.chdir(join(import.meta.dirname, '..'));
// Under any other value, such as a test runner's, Vite bundles Lit's development build.
process.env.NODE_ENV = 'production';

rmSync('dist', { recursive: true, force: true });
await Promise.all([writeDeclarations(), writeBundles().then(writeManifest)]);
copyPython();
console.error('Built dist/ and custom-elements.json.');

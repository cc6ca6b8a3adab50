import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { classicScript, modules } from '../../vite.config.js';
import { copyCpp } from './cpp.js';
import { writeEditorData } from './editor-data.js';
import { moduleEntries } from './entries.js';
import { expandTypes } from './expand-types.js';
import { distSource, stampDist } from './fingerprint.js';
import { manifest } from './manifest.js';
import { writePython } from './python.js';

async function writeBundles() {
  await build(modules(moduleEntries()));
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
  const elements = manifest();
  expandTypes(elements.modules);
  writeFileSync('custom-elements.json', `${JSON.stringify(elements, null, 2)}\n`);
  writeEditorData(elements, 'dist/types');
}

export async function writeDist() {
  const source = distSource();
  rmSync('dist', { recursive: true, force: true });
  await Promise.all([
    writeDeclarations(),
    writeBundles().then(writeManifest),
    writePython('dist/python'),
    copyCpp('dist/cpp'),
  ]);
  stampDist(source);
}

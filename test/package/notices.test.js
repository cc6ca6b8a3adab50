import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundled } from '../../scripts/build/bundled.js';
import { bundle } from '../support/app.js';
import { root } from '../support/pages.js';

const read = (path) => readFileSync(join(root, path), 'utf8');

/** A minifier may write a line break as an escape. */
const wordsOf = (text) =>
  text
    .replace(/\\n|\s/g, ' ')
    .replace(/\\/g, '')
    .replace(/ +/g, ' ')
    .trim();

const GAME = ['LICENSE', 'licenses/console-font.txt', 'node_modules/lit/LICENSE'];
const EDITOR = ['@codemirror/view', '@codemirror/state', '@lezer/python', '@lezer/lr', 'style-mod', 'w3c-keyname'].map(
  (name) => `node_modules/${name}/LICENSE`,
);

const SAVED_WORK = ['valibot/LICENSE.md', 'fflate/LICENSE', '@scure/base/LICENSE', '@noble/hashes/LICENSE'].map(
  (path) => `node_modules/${path}`,
);

/** Those of the licence files that some code does not hold in full. */
function missingFrom(code, licences) {
  const words = wordsOf(code);
  return licences.filter((path) => !words.includes(wordsOf(read(path))));
}

describe('copied alone', () => {
  it('snake-game.js holds its licences in full, and none for what it leaves out', () => {
    expect(missingFrom(read('dist/snake-game.js'), [...GAME, ...EDITOR, ...SAVED_WORK])).toEqual([
      ...EDITOR,
      ...SAVED_WORK,
    ]);
  });

  it('snake-teaching.js holds those of the editor and of saved work too', () => {
    expect(missingFrom(read('dist/snake-teaching.js'), [...GAME, ...EDITOR, ...SAVED_WORK])).toEqual([]);
    expect(missingFrom(read('dist/snake-teaching.js'), ['licenses/idb-keyval.txt'])).toEqual([]);
  });

  it('snake-teaching.js holds those of what is inside its workers', () => {
    const inWorkers = [
      '@bjorn3/browser_wasi_shim/LICENSE-MIT',
      'nanotar/LICENSE',
      'acorn/LICENSE',
      'acorn-walk/LICENSE',
    ].map((path) => `node_modules/${path}`);
    expect(missingFrom(read('dist/snake-teaching.js'), inWorkers)).toEqual([]);
  });

  it('the builder’s script holds Lit’s', async () => {
    const script = await bundled('src/entries/site/builder.ts', 'builder.js');
    expect(missingFrom(script, ['LICENSE', 'node_modules/lit-html/LICENSE'])).toEqual([]);
  });

  it('the folder of Python holds Pyodide’s and Python’s own', () => {
    const licences = read('dist/python/LICENSE.txt');
    expect(licences).toContain('Mozilla Public License Version 2.0');
    expect(licences).toContain('PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2');
  });
});

describe('bundled and minified by Vite', () => {
  it('the game’s modules keep their licences', async () => {
    const scripts = await bundle({ 'main.js': "import 'snake-classroom';" });
    expect(missingFrom(scripts['/app.js'], GAME)).toEqual([]);
  });

  it('the editor comes in a lazy chunk, with its licences', async () => {
    const { '/app.js': first, ...lazy } = await bundle({ 'main.js': "import 'snake-classroom/teaching';" });
    const editor = Object.values(lazy).find((code) => code.includes('cm-announced'));
    expect(first).not.toContain('cm-announced');
    expect(missingFrom(editor, EDITOR)).toEqual([]);
  });
});

it('licenses/ names each package that is copied to dist/vendor/', () => {
  const packages = readdirSync(join(root, 'dist/vendor'))
    .flatMap((name) => {
      if (!name.startsWith('@')) return name;
      return readdirSync(join(root, 'dist/vendor', name)).map((inner) => `${name}/${inner}`);
    })
    .filter((name) => existsSync(join(root, 'node_modules', name)));
  const lines = readdirSync(join(root, 'licenses')).flatMap((name) => read(`licenses/${name}`).split('\n'));
  expect(packages).toContain('@codemirror/view');
  expect(packages.filter((name) => !lines.includes(name))).toEqual([]);
});

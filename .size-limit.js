// `npm run size`. Each limit is in kB, gzipped, with about a tenth to spare. A commit that adds a feature raises it.
import { moduleEntries } from './scripts/build/entries.js';

const SCRIPTS = { 'snake-game.js': 1, 'snake-teaching.js': 1 };

/** What an application's bundler makes of each import, with Lit and with what is loaded later. */
const IMPORTS = {};

const importCheck = (entry) => {
  const name = entry.replace(/^src\/entries\/|\.ts$/g, '');
  // A new entry fails until it is given a limit.
  return {
    name,
    path: `dist/entries/${name}.js`,
    limit: `${IMPORTS[name] ?? 0.001} kB`,
    modifyEsbuildConfig: (config) => ({ ...config, format: 'esm' }),
  };
};

export default [
  ...Object.entries(SCRIPTS).map(([name, kB]) => ({
    name,
    path: `dist/${name}`,
    limit: `${kB} kB`,
    disablePlugins: ['@size-limit/esbuild'],
  })),
  ...moduleEntries().map(importCheck),
].map((check) => ({ ...check, gzip: true }));

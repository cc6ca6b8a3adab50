// `npm run size`. Each limit is in kB, gzipped, with about a tenth to spare. A commit that adds a feature raises it.
import { moduleEntries } from './scripts/build/entries.js';

const SCRIPTS = { 'snake-game.js': 134, 'snake-teaching.js': 698 };

/** What an application's bundler makes of each import, with Lit and with what is loaded later. */
const IMPORTS = {
  game: 147,
  teaching: 750,
  engine: 23,
  'elements/console-program': 408,
  'elements/console-screen': 43,
  'elements/deck-visualizer': 37,
  'elements/grid-visualizer': 33,
  'elements/queue-visualizer': 59,
  'elements/shuffle-bias': 29,
  'elements/snake-game': 112,
  'elements/snake-hand-in': 60,
  'elements/snake-lab': 447,
  'elements/snake-quiz': 101,
  'elements/snake-race': 60,
  'locales/en': 1,
  'locales/pl': 31,
  'locales/ru': 39,
  'locales/zh-Hans': 31,
  'locales/zh-Hant': 31,
};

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

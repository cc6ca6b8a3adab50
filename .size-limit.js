// `npm run size`. Each limit is in kB, gzipped, with about a tenth to spare. A commit that adds a feature raises it.
import { moduleEntries } from './scripts/build/entries.js';

const SCRIPTS = { 'snake-game.js': 166, 'snake-teaching.js': 830 };

/** What an application's bundler makes of each import, with Lit and with what is loaded later. */
const IMPORTS = {
  game: 188,
  teaching: 890,
  engine: 26,
  'elements/console-program': 520,
  'elements/console-screen': 48,
  'elements/deck-visualizer': 37,
  'elements/grid-visualizer': 36,
  'elements/list-visualizer': 65,
  'elements/queue-visualizer': 77,
  'elements/shuffle-bias': 31,
  'elements/snake-game': 133,
  'elements/snake-hand-in': 60,
  'elements/snake-lab': 640,
  'elements/snake-quiz': 123,
  'elements/snake-race': 67,
  'elements/stack-visualizer': 64,
  'locales/en': 1,
  'locales/pl': 36,
  'locales/ru': 45,
  'locales/zh-Hans': 36,
  'locales/zh-Hant': 36,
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

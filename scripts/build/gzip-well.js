import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from '@swc/core';
import uglify from 'uglify-js';

const root = join(import.meta.dirname, '../..');
const GAME_ENTRY = /\/src\/index\.ts$/;

/** Written by scripts/order-modules.js. A module that it lacks follows those that it has. */
export const ORDER_FILE = join(import.meta.dirname, 'module-order.txt');

function importsInOrder() {
  const paths = readFileSync(ORDER_FILE, 'utf8').trim().split(/\s+/);
  const found = paths.map((path) => join(root, path)).filter(existsSync);
  return found.map((path) => `import ${JSON.stringify(path)};`);
}

async function bySwc(code, options) {
  return (await minify(code, { ecma: 2020, compress: { passes: 3, ...options }, mangle: true })).code;
}

/** Three passes, by two minifiers. It takes seconds, so only the script with a budget gets it. */
export async function minifiedHard(code, options) {
  const result = uglify.minify(await bySwc(code, options), {
    compress: { passes: 2, inline: false, join_vars: false, comparisons: false, conditionals: false, ...options },
    mangle: false,
  });
  if (result.error) throw result.error;
  return bySwc(result.code, options);
}

/**
 * A Vite plugin for the classic scripts. Gzip finds repeats only within 32 kB, so like modules are put side by side;
 * and SWC and UglifyJS each find a little that Vite's own minifier leaves.
 */
export function gzipWell() {
  return {
    name: 'gzip-well',
    transform: { filter: { id: GAME_ENTRY }, handler: (code) => [...importsInOrder(), code].join('\n') },
    async generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        const shrink = GAME_ENTRY.test(chunk.facadeModuleId) ? minifiedHard : bySwc;
        chunk.code = await shrink(chunk.code);
      }
    },
  };
}

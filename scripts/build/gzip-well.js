import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { minify } from '@swc/core';

const GAME_ENTRY = /\/src\/index\.ts$/;
const OWN_IMPORT = /^import (?!type)[^']*'(\.[^']+)\.js';/gm;

/** Kinds of module that only define things, so that their order changes nothing. The glass brings the console's font. */
const KINDS = [
  /catalogues/,
  /listing/,
  /^(structures|programs|input|engine)/,
  /glass/,
  /styles/,
  /controllers/,
  /views/,
];

function modulesUnder(path, found = new Set()) {
  if (found.has(path)) return found;
  found.add(path);
  for (const [, name] of readFileSync(path, 'utf8').matchAll(OWN_IMPORT))
    modulesUnder(join(dirname(path), `${name}.ts`), found);
  return found;
}

/**
 * A Vite plugin for the classic scripts. Gzip finds repeats only within 32 kB, so texts are put beside texts and styles
 * beside styles; and SWC finds a little that Vite's own minifier leaves. Each saves over a kilobyte.
 */
export function gzipWell() {
  return {
    name: 'gzip-well',
    transform: {
      filter: { id: GAME_ENTRY },
      handler(code, id) {
        const modules = [...modulesUnder(id)];
        const inOrder = KINDS.flatMap((kind) => modules.filter((path) => kind.test(relative(dirname(id), path))));
        return [...inOrder.map((path) => `import ${JSON.stringify(path)};`), code].join('\n');
      },
    },
    async generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        chunk.code = (await minify(chunk.code, { ecma: 2020, compress: { passes: 3 }, mangle: true })).code;
      }
    },
  };
}

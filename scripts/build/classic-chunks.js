// A page from disk cannot load modules. So the site's script is split into CommonJS chunks, each wrapped as a classic
// script that only registers itself; the entry holds the loader that fetches and runs them.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { minifySync } from 'vite';
import { importedBy } from './imported-by.js';
import { BYTE_ORDER_MARK } from './stand-alone.js';

const HEAD = `${BYTE_ORDER_MARK}/*! The licences are in licenses.txt. */`;

function loaderCode() {
  const source = readFileSync(new URL('chunk-loader.js', import.meta.url), 'utf8');
  return minifySync('chunk-loader.js', source.replace('export function', 'function')).code;
}

export const classicChunks = () => ({
  name: 'classic-chunks',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle);
    const needs = Object.fromEntries(chunks.map((chunk) => [basename(chunk.fileName), importedBy(chunk, bundle)]));
    for (const chunk of chunks) {
      const name = JSON.stringify(basename(chunk.fileName));
      const registration = `(self.snakeChunks ??= {})[${name}] = (function (require, exports) {\n${chunk.code}\n});`;
      const start = chunk.isEntry ? `\n{${loaderCode()}\nrunChunks(${name}, ${JSON.stringify(needs)});}` : '';
      chunk.code = `${HEAD}\n${registration}${start}\n`;
    }
  },
});

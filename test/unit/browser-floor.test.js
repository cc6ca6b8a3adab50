import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const withoutComments = (text) => text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');
const sources = readdirSync('src', { recursive: true })
  .filter((path) => /\.(ts|css)$/.test(path))
  .map((path) => [path, withoutComments(readFileSync(`src/${path}`, 'utf8'))]);
const filesWith = (text) => sources.filter(([, source]) => source.includes(text)).map(([path]) => path);

test.each([':has(', 'light-dark('])('no style uses %s, which Firefox 115 lacks', (feature) => {
  expect(filesWith(':is(')).not.toEqual([]);
  expect(filesWith(feature)).toEqual([]);
});

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const LIST = 'src/runtimes/python/files.json';

/** Pyodide's files as pairs of a name and bytes. They are gzipped, since many a school's server compresses nothing. */
async function pythonFiles() {
  const names = Object.keys(JSON.parse(readFileSync(LIST, 'utf8')));
  const packing = names.map(async (name) => {
    const bytes = readFileSync(`node_modules/pyodide/${name}`);
    return [`${name}.bin`, await promisify(gzip)(bytes)];
  });
  return [['LICENSE.txt', readFileSync('licenses/pyodide.txt')], ...(await Promise.all(packing))];
}

export async function writePython(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of await pythonFiles()) writeFileSync(`${folder}/${name}`, bytes);
}

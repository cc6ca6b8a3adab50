import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const LIST = 'src/runtimes/python/files.json';

/** Pyodide's files as pairs of a name and bytes. They are gzipped, since many a school's server compresses nothing. */
async function pythonFiles() {
  const lengths = Object.entries(JSON.parse(readFileSync(LIST, 'utf8')));
  const packing = lengths.map(async ([name, length]) => {
    const bytes = readFileSync(`node_modules/pyodide/${name}`);
    // The lab knows a damaged file, or another version's, by its length.
    if (bytes.length !== length) throw new Error(`${name} has ${bytes.length} bytes. Put that in ${LIST}.`);
    return [`${name}.bin`, await promisify(gzip)(bytes)];
  });
  return [['LICENSE.txt', readFileSync('licenses/pyodide.txt')], ...(await Promise.all(packing))];
}

export async function writePython(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of await pythonFiles()) writeFileSync(`${folder}/${name}`, bytes);
}

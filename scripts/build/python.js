import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const LIST = 'src/teaching/snake-lab/runtimes/python/files.json';

/** Writes Pyodide's files, gzipped, since many a school's server compresses nothing. */
export async function writePython(folder) {
  mkdirSync(folder, { recursive: true });
  cpSync('licenses/pyodide.txt', `${folder}/LICENSE.txt`);
  const lengths = Object.entries(JSON.parse(readFileSync(LIST, 'utf8')));
  const writing = lengths.map(async ([name, length]) => {
    const bytes = readFileSync(`node_modules/pyodide/${name}`);
    // The lab knows a damaged file, or another version's, by its length.
    if (bytes.length !== length) throw new Error(`${name} has ${bytes.length} bytes. Put that in ${LIST}.`);
    writeFileSync(`${folder}/${name}.bin`, await promisify(gzip)(bytes));
  });
  await Promise.all(writing);
}

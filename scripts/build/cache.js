import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readAll, replaceFile } from './files.js';

const ROOT = join(import.meta.dirname, '../..');
const FOLDER = join(ROOT, 'node_modules/.cache/snake-classroom');
const KEPT_MS = 24 * 60 * 60 * 1000;

const hash = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

// A change to the build itself or to its tools makes every stored result stale.
const TOOLS = hash([
  readAll(import.meta.dirname, /\.js$/),
  ['package.json', 'package-lock.json', 'tsconfig.json'].map((name) => readIfThere(join(ROOT, name))),
]);

function readIfThere(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

/** What `compute` returns or resolves to, which must be plain data that depends on `inputs` alone. */
export function cached(inputs, compute) {
  const path = join(FOLDER, `${hash([TOOLS, inputs])}.json`);
  const store = (value) => {
    replaceFile(path, JSON.stringify(value));
    return value;
  };
  const stored = readIfThere(path);
  if (stored) return JSON.parse(stored);
  const value = compute();
  return value instanceof Promise ? value.then(store) : store(value);
}

export function dropOldResults() {
  for (const path of readdirSync(FOLDER).map((name) => join(FOLDER, name))) {
    if (Date.now() - statSync(path, { throwIfNoEntry: false })?.mtimeMs > KEPT_MS) rmSync(path, { force: true });
  }
}

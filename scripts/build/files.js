import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const UNFINISHED = '.unfinished';

/** The texts of the matching files in and below a folder, by their paths from it. */
export function readAll(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => pattern.test(path));
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** Whoever is reading meanwhile sees the old file or the new one, never half of one. */
export function replaceFile(path, text) {
  const draft = `${path}.${process.pid}${UNFINISHED}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, path);
}

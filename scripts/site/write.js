import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathsUnder } from '../build/paths-under.js';

/** Makes a folder hold just these files. One that is right already is left alone, as a browser may be reading it. */
export function writeFolder(folder, files) {
  mkdirSync(folder, { recursive: true });
  const wanted = new Map(Object.entries(files).map(([path, content]) => [join(folder, path), Buffer.from(content)]));
  for (const path of pathsUnder(folder)) if (!wanted.has(path)) rmSync(path);
  for (const [path, bytes] of wanted) {
    if (existsSync(path) && readFileSync(path).equals(bytes)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

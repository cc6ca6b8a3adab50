import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Makes a folder hold just these files. One that is right already is left alone, as a browser may be reading it. */
export function writeFolder(folder, files) {
  mkdirSync(folder, { recursive: true });
  const wanted = new Map(Object.entries(files).map(([path, content]) => [join(folder, path), Buffer.from(content)]));
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && !wanted.has(path)) rmSync(path);
  }
  for (const [path, bytes] of wanted) {
    if (existsSync(path) && readFileSync(path).equals(bytes)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

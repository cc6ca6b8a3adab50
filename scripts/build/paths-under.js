import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The path of every file in a folder, at any depth; none if there is no such folder. */
export function pathsUnder(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** The contents of files, by their paths in the site. */
export type SiteFiles = Record<string, string | Uint8Array>;

/** Every file in a folder, at any depth, as it would lie under `prefix`. A folder that is not there has none. */
export function filesIn(folder: string, prefix: string): SiteFiles {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [`${prefix}/${relative(folder, path).replaceAll(sep, '/')}`, readFileSync(path)]),
  );
}

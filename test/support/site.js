import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inject, onTestFinished } from 'vitest';
import { writeFolder } from '../../scripts/site/write.js';

/** Builds the site with these flags, each time that it is called. */
export async function builderWith(flags) {
  // As the build command does: a test runner's setting would bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  const { loadSiteBuilder } = await import('../../scripts/site/builder.js');
  return loadSiteBuilder(flags);
}

let files;

/** The site that build-site.js has built, to which a test may only add files. `onDisk` gives a page's file:// address. */
export function builtSite() {
  const { folder, paths } = inject('site');
  const read = (path) => readFileSync(join(folder, path), /\.(html|js|txt)$/.test(path) ? 'utf8' : undefined);
  files ??= Object.fromEntries(paths.map((path) => [path, read(path)]));
  return { files, folder, onDisk: (path) => pathToFileURL(join(folder, path)).href };
}

/** A folder with these files in it, until the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-lessons-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFolder(folder, files);
  return folder;
}

/** One page of a lesson, as HTML. */
export const htmlOf = (lesson, kind = 'lesson', textbook = 'pk-kk') =>
  lesson.versions[textbook].pages[kind].parts.map(({ html }) => html).join('');

/** The runtimes take a page in place of one of their files to mean that it is missing. */
const headersFor = (path) => (path.endsWith('.bin') ? { 'content-type': 'application/octet-stream' } : {});

/** A site's files, as routes for a test's server. */
export const routesTo = (files, folder = '/') =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [folder + path, { body: content, headers: headersFor(path) }]),
  );

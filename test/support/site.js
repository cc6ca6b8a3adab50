import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, onTestFinished } from 'vitest';
import { writeFolder } from '../../scripts/lessons/write.js';

/** Builds the site with these flags, each time that it is called. */
export async function builderWith(flags) {
  // As the build command does: a test runner's setting would bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  const { siteBuilder } = await import('../../scripts/lessons/site.js');
  return siteBuilder(flags);
}

let built;

/** Writes the lesson site to a folder that lasts as long as the test file. `onDisk` gives a page's file:// address. */
export async function useSite(flags) {
  const buildOnce = async () => (await builderWith(flags))();
  if (!flags) built ??= buildOnce();
  const { files } = await (flags ? buildOnce() : built);
  const folder = mkdtempSync(join(tmpdir(), 'snake site '));
  writeFolder(folder, files);
  afterAll(() => rmSync(folder, { recursive: true }));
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
    Object.entries(files).map(([path, content]) => [
      folder + path,
      { body: Buffer.from(content), headers: headersFor(path) },
    ]),
  );

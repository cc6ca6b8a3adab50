// Builds the lesson site once, for all the page tests.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSiteBuilder } from '../../scripts/site/builder.js';
import { writeFolder } from '../../scripts/site/write.js';

export default async function buildSite({ provide }) {
  // As the build command does: a test runner's setting would bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  const { files } = await (await loadSiteBuilder())();
  // Its name has a space, as a teacher's folder may.
  const folder = mkdtempSync(join(tmpdir(), 'snake site '));
  writeFolder(folder, files);
  provide('site', { folder, paths: Object.keys(files) });
  return () => rmSync(folder, { recursive: true });
}

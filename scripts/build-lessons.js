// Writes site/ from lessons/ and the built scripts.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { siteFiles } from './lessons/site.js';

const site = join(import.meta.dirname, '../site');
process.env.NODE_ENV = 'production';

// A mistake in a lesson leaves the last good site in place.
const files = await siteFiles().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
rmSync(site, { recursive: true, force: true });
for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}
console.error(`Wrote ${Object.keys(files).length} files to site/.`);

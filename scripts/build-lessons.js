// Writes site/ from lessons/ and the built scripts.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createServer } from 'vite';

const root = join(import.meta.dirname, '..');
const site = join(root, 'site');
process.env.NODE_ENV = 'production';

/** The lessons take their facts from the TypeScript in src/, so Vite runs the builder. It opens no port. */
async function buildSiteFiles() {
  const vite = await createServer({
    root,
    configFile: join(root, 'vite.config.js'),
    logLevel: 'warn',
    server: { middlewareMode: true, ws: false, hmr: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const { siteFiles } = await vite.environments.ssr.runner.import('/scripts/lessons/site.js');
    return await siteFiles();
  } finally {
    await vite.close();
  }
}

// A mistake in a lesson leaves the last good site in place.
const files = await buildSiteFiles().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
rmSync(site, { recursive: true, force: true });
for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}
console.error(`Wrote ${Object.keys(files).length} files to site/.`);

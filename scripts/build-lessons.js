// Writes site/ from lessons/, after building dist/ if that is out of date. See docs/lessons.md for the flags.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { writeFolder } from './site/write.js';

const root = join(import.meta.dirname, '..');
const site = join(root, 'site');
process.env.NODE_ENV = 'production';

const FLAGS = {
  serve: { type: 'boolean' },
  port: { type: 'string', default: '4173' },
  lessons: { type: 'string', default: join(root, 'lessons') },
  textbook: { type: 'string' },
  python: { type: 'boolean' },
  cpp: { type: 'boolean' },
};

const OUT_OF_STEP = `These translations no longer match the English. Fix them; or, to change a lesson for yourself alone,
edit a copy of it in lessons/, which takes the English one's place.`;

/** The lessons take their facts from the TypeScript in src/, so Vite runs the builder. It opens no port. */
async function loadBuilder(flags) {
  const vite = await createServer({
    root,
    configFile: join(root, 'vite.config.js'),
    logLevel: 'warn',
    server: { middlewareMode: true, ws: false, hmr: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const { loadSiteBuilder } = await vite.environments.ssr.runner.import('/scripts/site/builder.js');
    return await loadSiteBuilder(flags);
  } finally {
    await vite.close();
  }
}

function writeCppPackages(packages) {
  const { length } = Object.keys(packages);
  if (length === 0) return;
  writeFolder(join(root, 'packages-with-cpp'), packages);
  console.error(`Wrote ${length} SCORM packages to packages-with-cpp/.`);
}

/** A mistake in a lesson leaves the last good site in place. */
async function writeSite(build) {
  try {
    const { files, cppPackages, notices, outOfStep } = await build();
    writeFolder(site, files);
    writeCppPackages(cppPackages);
    const complaints = outOfStep.length > 0 ? [OUT_OF_STEP, ...outOfStep] : [];
    console.error([...notices, ...complaints, `Wrote ${Object.keys(files).length} files to site/.`].join('\n'));
    return { isWritten: true, isSound: complaints.length === 0 };
  } catch (error) {
    console.error(error.message);
    return { isWritten: false, isSound: false };
  }
}

async function main() {
  const { values } = parseArgs({ options: FLAGS });
  const lessons = resolve(process.env.INIT_CWD ?? '', values.lessons);
  await import('./build.js');
  const build = await loadBuilder({ ...values, lessons });
  const { isSound } = await writeSite(build);
  if (!values.serve) return isSound;

  const { serve } = await import('./site/serve.js');
  await serve({ site, lessons, port: Number(values.port), rebuild: async () => (await writeSite(build)).isWritten });
  return true;
}

const succeeded = await main().catch((error) => console.error(error.message));
if (!succeeded) process.exitCode = 1;

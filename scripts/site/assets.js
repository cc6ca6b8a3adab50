// The site's files that are no pages, each by its path there.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundle } from 'lightningcss';
import { filesIn } from '../../src/site/generator/files.js';
import { styleTargets } from '../build/browser-floor.js';
import { bundled, splitBundle } from '../build/bundled.js';
import { siteScriptsSource } from '../build/fingerprint.js';
import { RULE } from '../build/notices.js';
import { noticesIn } from '../build/stand-alone.js';

const root = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(root, path));

const TEACHERS_SCRIPTS = { 'builder.js': 'src/entries/site/builder.ts', 'class.js': 'src/entries/site/class.ts' };
const CACHE = join(root, 'node_modules/.cache/snake-classroom/site-scripts.json');

const INTER = 'node_modules/@fontsource-variable/inter';
const ALPHABETS = ['latin', 'latin-ext', 'cyrillic'];

/** Bundling takes most of a build's time, so its results are kept for as long as the source stays the same. */
async function siteScripts() {
  const source = siteScriptsSource();
  const kept = existsSync(CACHE) ? JSON.parse(readFileSync(CACHE, 'utf8')) : {};
  if (kept.source === source) return kept.scripts;

  const scripts = { ...(await splitBundle('src/entries/site/pages.ts', 'site.js')), ofTeachers: {} };
  for (const [name, entry] of Object.entries(TEACHERS_SCRIPTS)) scripts.ofTeachers[name] = await bundled(entry, name);
  // Another build may be reading it.
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(`${CACHE}.${process.pid}`, JSON.stringify({ source, scripts }));
  renameSync(`${CACHE}.${process.pid}`, CACHE);
  return scripts;
}

const styles = (path) => bundle({ filename: join(root, path), minify: true, targets: styleTargets }).code;

/** `ofLesson` is what a lesson's page needs, and so what each SCORM package holds. */
export async function readAssets() {
  const { files, needs, ofTeachers } = await siteScripts();
  const teachingScript = read('dist/snake-teaching.js');
  const fonts = ALPHABETS.map((each) => [
    `fonts/inter-${each}.woff2`,
    read(`${INTER}/files/inter-${each}-wght-normal.woff2`),
  ]);
  const licences = [noticesIn(String(teachingScript)), read(`${INTER}/LICENSE`), read('licenses/pyodide.txt')];
  return {
    scriptsNeededBy: needs,
    ofLesson: {
      ...files,
      'site.css': styles('src/site/pages/styles/index.css'),
      'icon.svg': read('src/site/pages/icon.svg'),
      'licenses.txt': licences.join(RULE),
      ...Object.fromEntries(fonts),
    },
    python: filesIn(join(root, 'dist/python'), 'python'),
    cpp: filesIn(join(root, 'dist/cpp'), 'cpp'),
    others: {
      ...ofTeachers,
      'snake-teaching.js': teachingScript,
      'snake-game.js': read('dist/snake-game.js'),
      'card.svg': read('src/site/pages/card.svg'),
      'class.css': styles('src/site/class/class.css'),
    },
  };
}

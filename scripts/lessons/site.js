import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build } from 'vite';
import { readLessons } from './lesson.js';
import { builderPage, companionPage, fileOf, homePage, lessonPage, packagedPage } from './pages.js';
import { scormZip } from './scorm.js';

const root = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(root, path));

async function siteScript() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: join(root, 'src/site/index.ts'), formats: ['iife'], name: 'site' },
    },
  });
  return output[0].code;
}

/** A folder's files, by their paths under `prefix`. */
function filesIn(folder, prefix) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [`${prefix}/${relative(folder, path).replaceAll(sep, '/')}`, readFileSync(path)]),
  );
}

/** Every file of the site, by path. */
export async function siteFiles(lessonFolder = join(root, 'lessons')) {
  const lessons = readLessons(lessonFolder);
  const shared = {
    'snake-teaching.js': read('dist/snake-teaching.js'),
    'site.js': await siteScript(),
    'site.css': read('src/site/site.css'),
    'icon.svg': read('src/site/icon.svg'),
    'licenses.txt': [read('LICENSE'), ...Object.values(filesIn(join(root, 'licenses'), ''))].join(
      `\n${'='.repeat(79)}\n\n`,
    ),
    ...filesIn(join(lessonFolder, 'media'), 'media'),
  };
  const python = filesIn(join(root, 'dist/python'), 'python');
  const files = {
    ...shared,
    ...python,
    'snake-game.js': read('dist/snake-game.js'),
    'index.html': homePage(lessons),
    'builder.html': builderPage(),
  };
  lessons.forEach((lesson, place) => {
    files[fileOf(lesson)] = lessonPage(lesson, lessons[place + 1]);
    for (const kind of Object.keys(lesson.companions)) files[fileOf(lesson, kind)] = companionPage(lesson, kind);
    const forLab = lesson.html.includes('<snake-lab') ? python : {};
    files[`scorm/${lesson.name}.zip`] = scormZip(lesson, { 'index.html': packagedPage(lesson), ...shared, ...forLab });
  });
  return files;
}

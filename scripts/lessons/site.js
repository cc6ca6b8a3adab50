// Eleventy makes the site's pages from the templates in src/site/pages/, with the course as their data.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { GLOSSARY } from '../../src/i18n/glossary.js';
import { isTextbook, TEXTBOOKS } from '../../src/site/textbooks.js';
import { filesIn, readAssets } from './assets.js';
import { readCourse } from './course.js';
import { demoGame } from './demo.js';
import { editionsOf, lessonPages, pathOf, topicsOf } from './editions.js';
import { encodePath, runtimesOf, scormPacker } from './scorm.js';

const root = join(import.meta.dirname, '../..');
const source = join(root, 'src/site');

/** Every link is relative, so that the site works from disk and in any folder of a host. */
const linkFrom = (page, path) => encodePath(posix.relative(posix.dirname(`/${page}`), `/${path}`));

async function renderPages(data) {
  const eleventy = new Eleventy(join(source, 'pages'), join(root, 'site'), {
    configPath: false,
    quietMode: true,
    config(settings) {
      settings.setUseGitIgnore(false);
      settings.setTemplateFormats('njk');
      settings.setDataDeepMerge(false);
      settings.setNunjucksEnvironmentOptions({ throwOnUndefined: true, trimBlocks: true, lstripBlocks: true });
      for (const [name, value] of Object.entries(data)) settings.addGlobalData(name, value);
      settings.addFilter('from', (path, page) => linkFrom(page, path));
      settings.addFilter('pathOf', pathOf);
      settings.addFilter('topicsOf', topicsOf);
    },
  });
  const pages = await eleventy.toJSON();
  return Object.fromEntries(
    pages.map(({ url, content }) => [url.slice(1).replace(/(^|\/)$/, '$1index.html'), content]),
  );
}

/** What the lessons bring besides their pages. */
function filesOf(lessons, folder) {
  const attachments = lessons.flatMap((lesson) =>
    lesson.attachments.map(({ path, file }) => [lesson.folder + path, readFileSync(file)]),
  );
  const pictures = lessons.flatMap(({ card, picture }) => (picture ? [[card, readFileSync(picture)]] : []));
  return { ...filesIn(join(folder, 'media'), 'media'), ...Object.fromEntries([...attachments, ...pictures]) };
}

/**
 * Reads what no lesson can change, once. The function that it returns builds the site as the lessons then stand, and
 * gives every one of its `files` by path, with the course's `notices` and `outOfStep`.
 */
export async function siteBuilder({ lessons: folder = join(root, 'lessons'), textbook = 'pk-kk', ...wanted } = {}) {
  if (!isTextbook(textbook))
    throw new Error(`--textbook ${textbook}: use one of ${Object.keys(TEXTBOOKS).join(', ')}.`);
  const assets = await readAssets();
  const pack = scormPacker(assets);
  const unchanging = {
    textbooks: TEXTBOOKS,
    usualTextbook: textbook,
    glossary: GLOSSARY,
    demo: demoGame(),
    example: readFileSync(join(source, 'snake.cpp'), 'utf8'),
  };

  return async function build() {
    const { lessons, notices, outOfStep } = readCourse(folder);
    const editions = editionsOf(lessons);
    const all = lessonPages(lessons, editions);
    const pupilsPages = all.filter(({ kind }) => kind === 'lesson');
    const packages = pupilsPages.map((page) => ({
      ...page,
      zip: page.lesson.zip,
      runtimes: runtimesOf(page.lesson, wanted),
      topics: topicsOf([page.lesson]),
    }));
    const companionPages = all.filter(({ kind }) => kind !== 'lesson');

    const pages = await renderPages({ ...unchanging, editions, pupilsPages, companionPages, packages });
    for (const { zip, lesson, runtimes } of packages) pages[zip] = pack(lesson, pages[zip], runtimes);
    return { files: Object.assign(filesOf(lessons, folder), ...Object.values(assets), pages), notices, outOfStep };
  };
}

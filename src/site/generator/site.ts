// Eleventy makes the site's pages from the templates in pages/templates/, with the course as their data.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { present } from '../../core/structures/checked.js';
import { isTextbook, TEXTBOOKS } from '../textbooks.js';
import { type Course, type CourseLesson, readCourse } from './course.js';
import { demoGame } from './demo.js';
import { editionsOf, lessonPages, pathOf, topicsOf } from './editions.js';
import { examplesIn } from './examples.js';
import { filesIn, type SiteFiles } from './files.js';
import { encodePath, type PackageAssets, packagesOf, scormPacker } from './scorm-package.js';
import { firstScripts, scriptVersionOf, stagesOf } from './scripts.js';

const PAGES = join(import.meta.dirname, '../pages');

/** The scripts, styles, fonts and runtimes, already built. `others` are in no SCORM package. */
type Assets = PackageAssets & { others: SiteFiles; scriptsNeededBy: Record<string, string[]> };

interface SiteOptions {
  /** The folder that holds them. */
  lessons: string;
  /** The one that a page opens in. */
  textbook?: string;
  /** Whether every lesson gets a SCORM package that holds this language. */
  python?: boolean;
  cpp?: boolean;
}

interface Site extends Omit<Course, 'lessons'> {
  files: SiteFiles;
  /** Each is larger than a Pages host allows, so they are no part of the site. */
  cppPackages: SiteFiles;
}

/** Every link is relative, so that the site works from disk and in any folder of a host. */
const linkFrom = (page: string, path: string) => encodePath(posix.relative(posix.dirname(`/${page}`), `/${path}`));

async function renderPages(data: object, scriptsNeededBy: Assets['scriptsNeededBy']): Promise<Record<string, string>> {
  const eleventy = new Eleventy(join(PAGES, 'templates'), 'site', {
    configPath: false,
    quietMode: true,
    config(settings) {
      settings.setUseGitIgnore(false);
      settings.setTemplateFormats('njk');
      settings.setDataDeepMerge(false);
      settings.setNunjucksEnvironmentOptions({ throwOnUndefined: true, trimBlocks: true, lstripBlocks: true });
      for (const [name, value] of Object.entries(data)) settings.addGlobalData(name, value);
      settings.addFilter('from', (path: string, page: string) => linkFrom(page, path));
      settings.addFilter('packagesOf', packagesOf);
      settings.addFilter('pathOf', pathOf);
      settings.addFilter('topicsOf', topicsOf);
      settings.addFilter('stagesOf', stagesOf);
      settings.addFilter('firstScripts', firstScripts(scriptsNeededBy));
    },
  });
  const pages = await eleventy.toJSON();
  return Object.fromEntries(
    pages.map(({ url, content }) => [url.slice(1).replace(/(^|\/)$/, '$1index.html'), content]),
  );
}

/** What the lessons bring besides their pages. */
function filesOf(lessons: CourseLesson[], folder: string): SiteFiles {
  const attachments = lessons.flatMap((lesson) =>
    lesson.attachments.map(({ path, file }) => [lesson.folder + path, readFileSync(file)]),
  );
  const pictures = lessons.flatMap(({ card, picture }) => (picture ? [[card, readFileSync(picture)]] : []));
  return { ...filesIn(join(folder, 'media'), 'media'), ...Object.fromEntries([...attachments, ...pictures]) };
}

/** Returns a function that builds the site as the lessons then stand. What no lesson can change is done only once. */
export function siteBuilder({ scriptsNeededBy, ...assets }: Assets, options: SiteOptions): () => Promise<Site> {
  const { lessons: folder, textbook = 'pk-kk', ...wanted } = options;
  if (!isTextbook(textbook))
    throw new Error(`--textbook ${textbook}: use one of ${Object.keys(TEXTBOOKS).join(', ')}.`);
  const pack = scormPacker(assets);
  const unchanging = {
    textbooks: TEXTBOOKS,
    usualTextbook: textbook,
    scriptVersion: scriptVersionOf(present(assets.ofLesson['site.js'])),
    inSite: { python: wanted.python },
    demo: demoGame(),
    exampleGroups: examplesIn(join(PAGES, 'examples')),
  };

  return async function build() {
    const { lessons, notices, outOfStep } = readCourse(folder);
    const editions = editionsOf(lessons);
    const all = lessonPages(lessons, editions);
    const pupilsPages = all.filter(({ kind }) => kind === 'lesson');
    const packages = pupilsPages.flatMap((page) =>
      packagesOf(page.lesson, wanted).map((plan) => ({ ...page, ...plan, topics: topicsOf([page.lesson]) })),
    );
    const companionPages = all.filter(({ kind }) => kind !== 'lesson');

    const pages = await renderPages(
      { ...unchanging, editions, pupilsPages, companionPages, packages },
      scriptsNeededBy,
    );
    const files: SiteFiles = Object.assign(filesOf(lessons, folder), ...Object.values(assets), pages);
    const cppPackages: SiteFiles = {};
    for (const { zip, lesson, runtimes } of packages) {
      // A package's page was rendered under the zip's own path.
      const packed = pack(lesson, present(pages[zip]), runtimes);
      Reflect.deleteProperty(files, zip);
      (runtimes.includes('cpp') ? cppPackages : files)[zip] = packed;
    }
    return { files, cppPackages, notices, outOfStep };
  };
}

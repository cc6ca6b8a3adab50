// The site in each of its languages, and how its pages lead to one another. Every path is from the site's root.
import { isDeepStrictEqual } from 'node:util';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { WORDS } from './words.js';

export const pathOf = ({ folder, name }, kind = 'lesson') =>
  `${folder}${name}${kind === 'lesson' ? '' : `-${kind}`}.html`;

const folderOf = (language) => (language === 'en' ? '' : `${language}/`);

/** One lesson of each name: in this language if there is one, else from the root, else in any. */
function lessonsFor(language, lessons) {
  const names = [...new Set(lessons.map(({ name }) => name))];
  return names.map((name) => {
    const all = lessons.filter((lesson) => lesson.name === name);
    const inFolder = (folder) => all.find((lesson) => lesson.folder === folder);
    return inFolder(folderOf(language)) ?? inFolder('') ?? all[0];
  });
}

/** Where each topic is taught, as `{ topic, path, place }`. The earlier lesson wins. */
export function topicsOf(lessons) {
  const all = lessons.flatMap((lesson) =>
    Object.entries(lesson.topics).map(([topic, place]) => ({ topic, path: pathOf(lesson), place })),
  );
  return all.filter(({ topic }, rank) => all.findIndex((each) => each.topic === topic) === rank);
}

export const editionsOf = (lessons) =>
  LANGUAGES.map((language) => ({
    language,
    folder: folderOf(language),
    words: WORDS[language],
    lessons: lessonsFor(language, lessons),
  }));

/** A page in the first textbook, and in each other one where it reads otherwise. */
function versionsOf(lesson, kind) {
  const [first, ...others] = Object.entries(lesson.versions).map(([textbook, { pages }]) => ({
    textbook,
    ...pages[kind],
  }));
  return [first, ...others.filter(({ parts }) => !isDeepStrictEqual(parts, first.parts))];
}

/** Each page that the lessons make, with what its template needs. */
export function lessonPages(lessons, editions) {
  return lessons.flatMap((lesson) => {
    const edition = editions.find(({ language }) => language === lesson.language);
    const inEdition = (other) => other.lessons.find(({ name }) => name === lesson.name);
    const next = edition.lessons[edition.lessons.indexOf(inEdition(edition)) + 1];

    return ['lesson', ...lesson.companions].map((kind) => {
      const translationIn = (other) => {
        const version = other === edition ? lesson : inEdition(other);
        const hasPage = version.language === other.language && (kind === 'lesson' || version.companions.includes(kind));
        if (hasPage) return pathOf(version, kind);
        // From the first page, links lead on to the key.
        return kind === 'worksheet' ? undefined : `${other.folder}index.html`;
      };
      return {
        lesson,
        kind,
        edition,
        next,
        versions: versionsOf(lesson, kind),
        path: pathOf(lesson, kind),
        topics: topicsOf([lesson, ...edition.lessons]),
        translations: Object.fromEntries(editions.map((other) => [other.language, translationIn(other)])),
      };
    });
  });
}

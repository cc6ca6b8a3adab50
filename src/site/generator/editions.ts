// The site in each of its languages, and how its pages lead to one another. Every path is from the site's root.
import { isDeepStrictEqual } from 'node:util';
import { at, present } from '../../core/structures/checked.js';
import type { Language } from '../../i18n/registry.js';
import type { CourseLesson } from './course.js';
import type { Page, PageKind } from './lesson.js';
import { LANGUAGES, pageMessages, termsIn } from './messages.js';

/** The site in one language. */
export interface Edition {
  language: Language;
  folder: string;
  t: ReturnType<typeof pageMessages>;
  terms: Record<string, string>;
  lessons: CourseLesson[];
}

/** Where a topic is taught: the page, and the number of its part. */
interface TopicLink {
  topic: string;
  path: string;
  place: number;
}

/** What a template needs for one page of a lesson. */
export interface LessonPage {
  lesson: CourseLesson;
  kind: PageKind;
  edition: Edition;
  next?: CourseLesson;
  versions: (Page & { textbook: string })[];
  path: string;
  topics: TopicLink[];
  /** Where the language menu leads. */
  translations: Record<Language, string | undefined>;
}

export const pathOf = ({ folder, name }: CourseLesson, kind: PageKind = 'lesson'): string =>
  `${folder}${name}${kind === 'lesson' ? '' : `-${kind}`}.html`;

const folderOf = (language: Language) => (language === 'en' ? '' : `${language}/`);

/** One lesson of each name: in this language if there is one, else from the root, else in any. */
function lessonsFor(language: Language, lessons: CourseLesson[]): CourseLesson[] {
  const names = [...new Set(lessons.map(({ name }) => name))];
  return names.map((name) => {
    const all = lessons.filter((lesson) => lesson.name === name);
    const inFolder = (folder: string) => all.find((lesson) => lesson.folder === folder);
    return inFolder(folderOf(language)) ?? inFolder('') ?? at(all, 0);
  });
}

/** If two lessons teach a topic, the earlier one wins. */
export function topicsOf(lessons: CourseLesson[]): TopicLink[] {
  const all = lessons.flatMap((lesson) =>
    Object.entries(lesson.topics).map(([topic, place]) => ({ topic, path: pathOf(lesson), place })),
  );
  return all.filter(({ topic }, rank) => all.findIndex((each) => each.topic === topic) === rank);
}

export const editionsOf = (lessons: CourseLesson[]): Edition[] =>
  LANGUAGES.map((language) => ({
    language,
    folder: folderOf(language),
    t: pageMessages(language),
    terms: termsIn(language),
    lessons: lessonsFor(language, lessons),
  }));

/** A page in the first textbook, and in each other one where it reads otherwise. */
function versionsOf(lesson: CourseLesson, kind: PageKind): LessonPage['versions'] {
  const all = Object.entries(lesson.versions).map(([textbook, { pages }]) => ({ textbook, ...present(pages[kind]) }));
  return all.filter(({ parts }, place) => place === 0 || !isDeepStrictEqual(parts, at(all, 0).parts));
}

/** Each page that the lessons make. */
export function lessonPages(lessons: CourseLesson[], editions: Edition[]): LessonPage[] {
  return lessons.flatMap((lesson) => {
    const edition = present(editions.find(({ language }) => language === lesson.language));
    const inEdition = (other: Edition) => present(other.lessons.find(({ name }) => name === lesson.name));
    const next = edition.lessons[edition.lessons.indexOf(inEdition(edition)) + 1];

    return (['lesson', ...lesson.companions] as const).map((kind) => {
      const translationIn = (other: Edition) => {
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

// Finds the lessons in a folder: the kit's, in a folder for each language, and a teacher's own beside those.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { type Attachment, attachmentsOf } from './attachments.js';
import { errorAt } from './errors.js';
import { type Lesson, readLesson } from './lesson.js';
import { decode } from './source.js';
import { differences } from './translation-check.js';

const MARKDOWN = /\.(md|markdown)$/i;
/** What Word, Notepad or a browser may have made of a lesson. */
const NEARLY_A_LESSON = /\d.*\.(txt|docx?|odt|rtf)$/i;
const LANGUAGE_TAG = /^[a-z]{2}([-_][a-z\d]{2,8})*$/i;
/** Editors and systems leave these beside a file. */
const HIDDEN = /^[.~#]/;

/** A lesson, with its place in the course and in the site. */
export interface CourseLesson extends Lesson {
  /** Its file's name without the ending, and that file's path. */
  name: string;
  path: string;
  number: number;
  /** These three are paths in the site. `folder` is '' for English. */
  folder: string;
  zip: string;
  card: string;
  /** The file that becomes its card, if it has one of its own. */
  picture?: string;
  attachments: Attachment[];
}

export interface Course {
  /** In order. */
  lessons: CourseLesson[];
  /** What was left out, or is missing. */
  notices: string[];
  /** Where a translation differs from the English. */
  outOfStep: string[];
}

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;
const numberIn = (name: string) => Number(/\d+/.exec(name.normalize('NFKC'))?.[0]);
const inLessonOrder = (a: CourseLesson, b: CourseLesson) => a.number - b.number || inNaturalOrder(a.name, b.name);

function readFile(root: string, folder: string, file: string, notices: string[]): CourseLesson {
  const path = join(root, folder, file);
  const { name } = parse(file);
  const inScenes = (extension: string) => join(root, 'scenes', `${name}.${extension}`);
  try {
    const sceneFile = existsSync(inScenes('html')) ? { folder: join(root, 'scenes'), name: `${name}.html` } : undefined;
    const lesson = readLesson(decode(readFileSync(path)), { lang: folder || 'en', sceneFile });
    const { found, missing } = attachmentsOf(lesson, [join(root, folder), root]);
    for (const each of missing) notices.push(`${path}: ${each} is missing. Put it beside the lesson, or in media/.`);
    // English keeps the site's root, and so its addresses.
    const home = folder && folder !== 'en' ? `${folder}/` : '';
    const hasPicture = existsSync(inScenes('svg'));
    return {
      ...lesson,
      name,
      path,
      number: numberIn(name),
      folder: home,
      zip: `${home}scorm/${name}.zip`,
      card: hasPicture ? `cards/${name}.svg` : 'card.svg',
      picture: hasPicture ? inScenes('svg') : undefined,
      attachments: found,
    };
  } catch (error) {
    throw errorAt(path, error);
  }
}

function lessonsIn(root: string, folder: string, notices: string[]): CourseLesson[] {
  const lessons = new Map<string, CourseLesson>();
  for (const file of readdirSync(join(root, folder)).filter((name) => !HIDDEN.test(name))) {
    const leaveOut = (why: string) => notices.push(`${join(root, folder, file)} is left out: ${why}.`);
    if (NEARLY_A_LESSON.test(file)) leaveOut('a lesson is Markdown, and its name ends in .md');
    else if (!MARKDOWN.test(file)) continue;
    else if (Number.isNaN(numberIn(file))) leaveOut('a lesson has its number in its name, as in 10-stacks.md');
    else if (lessons.has(parse(file).name)) leaveOut('another lesson has the same name');
    else lessons.set(parse(file).name, readFile(root, folder, file, notices));
  }
  return [...lessons.values()];
}

/** A mistake within a lesson throws. */
export function readCourse(root: string): Course {
  const notices: string[] = [];
  const folders = readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && LANGUAGE_TAG.test(entry.name))
    .map(({ name }) => name);
  const own = lessonsIn(root, '', notices);
  const inFolders = folders.flatMap((folder) => lessonsIn(root, folder, notices));

  const english = inFolders.filter(({ folder }) => !folder);
  const outOfStep = inFolders.flatMap((lesson) => {
    const original = english.find(({ name }) => name === lesson.name);
    return original ? differences(lesson, original).map((difference) => `${lesson.path}: ${difference}`) : [];
  });

  // A teacher's copy of one of ours takes its place.
  const isReplaced = (lesson: CourseLesson) => !lesson.folder && own.some(({ name }) => name === lesson.name);
  const lessons = [...own, ...inFolders.filter((lesson) => !isReplaced(lesson))].sort(inLessonOrder);
  return { lessons, notices, outOfStep };
}

// One lesson's Markdown, as the pages that it makes in each textbook.
import { Liquid } from 'liquidjs';
import { parse } from 'node-html-parser';
import { at, present } from '../../core/structures/checked.js';
import { type Language, resolveLanguage } from '../../i18n/registry.js';
import { TOPICS } from '../../quiz/questions/misconceptions.js';
import { type Textbook, TEXTBOOKS } from '../textbooks.js';
import { Figures } from './figures.js';
import { pagesOf, type ParsedPage, partsOf } from './markdown.js';
import { LANGUAGES, pageMessages, termsIn } from './messages.js';
import { fillPlaceholders, type Scenes } from './placeholders.js';
import { type FrontMatter, splitFrontMatter } from './source.js';
import { tidy } from './tidy.js';

/** The pages that may follow a lesson's own. */
const COMPANIONS = ['notes', 'worksheet', 'key'] as const;
type Companion = (typeof COMPANIONS)[number];
export type PageKind = 'lesson' | Companion;
type Pages<T> = { lesson: T } & Partial<Record<Companion, T>>;

const ALL_TEXTBOOKS = Object.keys(TEXTBOOKS) as Textbook[];
const FIRST_TEXTBOOK = at(ALL_TEXTBOOKS, 0);

/** A fenced block's class, or a file's name. */
const PYTHON_BLOCK = /<[^>]*(class="[^"]*\b(python3?|py)\b|data-name="[^"]*\.py")/;

const languageOfProgram = ({ innerHTML }: { innerHTML: string }) => (PYTHON_BLOCK.test(innerHTML) ? 'python' : 'cpp');

export interface Page {
  title: string;
  /** Its opening, and then each `##`. */
  parts: { html: string }[];
}

/** A lesson in one textbook. */
export interface LessonVersion {
  /** Its Markdown, before the placeholders are filled. */
  source: string;
  pages: Pages<Page>;
}

export interface Lesson {
  title: string;
  /** Its own tag, and the site's language that serves that tag. */
  lang: string;
  language: Language;
  /** By textbook. */
  versions: Record<string, LessonVersion>;
  followsTextbook: boolean;
  companions: Companion[];
  summary: string;
  hasHandIn: boolean;
  /** The languages of its console programs. */
  programsIn: ('python' | 'cpp')[];
  /** By topic: the number of the part that holds an element with that `data-snake-topic`. */
  topics: Record<string, number>;
}

interface SceneFile {
  folder: string;
  name: string;
}

interface Source {
  body: string;
  settings: FrontMatter;
  language: Language;
  sceneFile?: SceneFile;
}

/** In prose, Liquid does only the {% if %}s: what is in double braces is ours. */
const proseLiquid = new Liquid({ outputDelimiterLeft: '\uE002', outputDelimiterRight: '\uE003' });

const plain = (title: string) => title.toLowerCase().replace(/\P{L}/gu, '');

/** A companion's title may be in any of the site's languages, or be named in the front matter. */
function companionTitled(title: string, settings: FrontMatter): Companion | undefined {
  const titlesOf = (kind: Companion) =>
    [settings[kind] ?? [], LANGUAGES.map((language) => pageMessages(language)(`pages.${kind}`))].flat();
  return COMPANIONS.find((kind) => titlesOf(kind).some((known) => plain(String(known)) === plain(title)));
}

/** What a lesson's and a scene's Liquid can ask about a textbook. */
function variablesOf(textbook: Textbook) {
  const [pk = '', kk = ''] = TEXTBOOKS[textbook].pointers.split(' ');
  return { textbook, count: textbook === 'count', pk, kk };
}

function readScenes(file: SceneFile | undefined, variables: object, language: Language): Scenes {
  if (!file) return new Map();
  const liquid = new Liquid({ root: file.folder, strictVariables: true });
  liquid.registerFilter('t', (key) => pageMessages(language)(key));
  const html = liquid.renderFileSync(file.name, { ...variables, terms: termsIn(language) });
  return new Map(parse(html).children.map((element) => [element.getAttribute('data-scene') ?? element.id, element]));
}

/** The key answers the worksheet's own quizzes, so the two cannot drift apart. */
function answersTo(worksheet: Page['parts']): Page['parts'] {
  const page = parse(worksheet.map(({ html }) => html).join(''));
  const quizzes = page.querySelectorAll('snake-quiz');
  const isAskedAbout = ({ id }: { id: string }) => quizzes.some((quiz) => quiz.getAttribute('for') === id);
  const subjects = page
    .querySelectorAll('queue-visualizer, stack-visualizer, list-visualizer, snake-game')
    .filter(isAskedAbout);
  for (const subject of subjects) subject.setAttribute('hidden', '');
  for (const quiz of quizzes) if (quiz.hasAttribute('worksheet')) quiz.setAttribute('worksheet', 'key');
  return quizzes.length > 0 ? [{ html: `<div class="figure">${[...subjects, ...quizzes].join('\n')}</div>` }] : [];
}

/** Two pages of one kind become one. */
function sortPages(text: string, settings: FrontMatter): Pages<ParsedPage> {
  const { before, pages } = pagesOf(text);
  const hasOwnTitle = before.length === 0 && pages[0] && !(settings.title && companionTitled(pages[0].title, settings));
  if (!hasOwnTitle && settings.title) pages.unshift({ title: String(settings.title), tokens: before });
  else if (!hasOwnTitle)
    throw new Error(text.trim() ? 'a lesson begins with its title, as "# Title"' : 'the file is empty');

  const sorted: Pages<ParsedPage> = { lesson: at(pages, 0) };
  for (const { title, tokens } of pages.slice(1)) {
    const kind = companionTitled(title, settings);
    if (!kind) {
      const known = COMPANIONS.map((each) => settings[each] ?? pageMessages('en')(`pages.${each}`)).join(', ');
      throw new Error(
        `"# ${title}" is not one of ${known}. Use ## within a page, or give your own word in the front matter, as in "key: ${title}".`,
      );
    }
    sorted[kind] = { title, tokens: [...(sorted[kind]?.tokens ?? []), ...tokens] };
  }
  return sorted;
}

function readVersion(textbook: Textbook, { body, settings, language, sceneFile }: Source): LessonVersion {
  const variables = variablesOf(textbook);
  const chosen = settings.textbooks ? proseLiquid.parseAndRenderSync(body, variables) : body;
  const source = tidy(chosen, (title) => !!companionTitled(title, settings));
  const figures = new Figures(language);
  const filled = fillPlaceholders(source, {
    scenes: readScenes(sceneFile, variables, language),
    convention: TEXTBOOKS[textbook].convention,
    language,
    place: (scene) => figures.keep(scene),
  });

  const render = ({ title, tokens }: ParsedPage): Page => ({
    title,
    parts: partsOf(tokens, variables).map(({ html }) => ({ html: figures.returnTo(html) })),
  });
  const parsed = sortPages(figures.takeFrom(filled), settings);
  const pages: Pages<Page> = { lesson: render(parsed.lesson) };
  for (const kind of COMPANIONS) if (parsed[kind]) pages[kind] = render(parsed[kind]);
  if (pages.worksheet) pages.key?.parts.push(...answersTo(pages.worksheet.parts));
  return { source, pages };
}

function topicsIn(parts: Page['parts']): Lesson['topics'] {
  const places: Lesson['topics'] = {};
  parts.forEach(({ html }, place) => {
    const marked = parse(html).querySelectorAll('[data-snake-topic]');
    for (const topic of marked.flatMap((element) => element.getAttribute('data-snake-topic')?.match(/\S+/g) ?? [])) {
      if (!TOPICS.some((known) => known === topic))
        throw new Error(`data-snake-topic="${topic}": use any of ${TOPICS.join(', ')}`);
      places[topic] ??= place;
    }
  });
  return places;
}

function readLanguageTag(tag: unknown): string {
  try {
    return at(Intl.getCanonicalLocales(String(tag).replace('_', '-')), 0);
  } catch (error) {
    throw new Error(`"lang: ${tag}" is not a language's tag, such as de or pt-BR`, { cause: error });
  }
}

export function readLesson(
  text: string,
  { lang = 'en', sceneFile }: { lang?: string; sceneFile?: SceneFile } = {},
): Lesson {
  const { settings, body } = splitFrontMatter(text);
  const tag = readLanguageTag(settings.lang ?? lang);
  const language = resolveLanguage(tag);
  const textbooks = settings.textbooks ? ALL_TEXTBOOKS : [FIRST_TEXTBOOK];
  const versions = Object.fromEntries(
    textbooks.map((textbook) => [textbook, readVersion(textbook, { body, settings, language, sceneFile })]),
  );

  const { pages } = present(versions[FIRST_TEXTBOOK]);
  const { title, parts } = pages.lesson;
  const html = parts.map((part) => part.html).join('');
  return {
    title,
    lang: tag,
    language,
    versions,
    followsTextbook: textbooks.length > 1,
    companions: COMPANIONS.filter((kind) => pages[kind]),
    summary: parse(html).querySelector('p')?.text ?? '',
    hasHandIn: html.includes('<snake-hand-in'),
    programsIn: [...new Set(parse(html).querySelectorAll('console-program').map(languageOfProgram))],
    topics: topicsIn(parts),
  };
}

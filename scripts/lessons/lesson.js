// One lesson's Markdown, as the pages that it makes in each textbook.
import { Liquid } from 'liquidjs';
import { parse } from 'node-html-parser';
import { resolveLanguage } from '../../src/i18n/languages.js';
import { TEXTBOOKS } from '../../src/site/textbooks.js';
import { TOPICS } from '../../src/quiz/questions/misconceptions.js';
import { Figures } from './figures.js';
import { pagesOf, partsOf } from './markdown.js';
import { fillPlaceholders } from './placeholders.js';
import { splitFrontMatter } from './source.js';
import { tidy } from './tidy.js';
import { termsIn, WORDS } from './words.js';

/** The pages that may follow a lesson's own. */
const COMPANIONS = ['notes', 'worksheet', 'key'];
const [FIRST_TEXTBOOK] = Object.keys(TEXTBOOKS);

/** In prose, Liquid does only the {% if %}s: what is in double braces is ours. */
const proseLiquid = new Liquid({ outputDelimiterLeft: '\uE002', outputDelimiterRight: '\uE003' });

const plain = (title) => title.toLowerCase().replace(/\P{L}/gu, '');

/** A companion's title may be in any of the site's languages, or be named in the front matter. */
function companionTitled(title, settings) {
  const titlesOf = (kind) => [settings[kind] ?? [], Object.values(WORDS).map(({ pages }) => pages[kind])].flat();
  return COMPANIONS.find((kind) => titlesOf(kind).some((known) => plain(String(known)) === plain(title)));
}

/** What a lesson's and a scene's Liquid can ask about a textbook. */
function variablesOf(textbook) {
  const [pk, kk] = TEXTBOOKS[textbook].pointers.split(' ');
  return { textbook, count: textbook === 'count', pk, kk };
}

function readScenes(file, variables) {
  if (!file) return new Map();
  const html = new Liquid({ root: file.folder, strictVariables: true }).renderFileSync(file.name, variables);
  return new Map(parse(html).children.map((element) => [element.getAttribute('data-scene') ?? element.id, element]));
}

/** The key answers the worksheet's own quizzes, so the two cannot drift apart. */
function answersTo(worksheet) {
  const page = parse(worksheet.map(({ html }) => html).join(''));
  const quizzes = page.querySelectorAll('snake-quiz');
  const isAskedAbout = ({ id }) => quizzes.some((quiz) => quiz.getAttribute('for') === id);
  const subjects = page.querySelectorAll('queue-visualizer, snake-game').filter(isAskedAbout);
  for (const subject of subjects) subject.setAttribute('hidden', '');
  for (const quiz of quizzes) if (quiz.hasAttribute('worksheet')) quiz.setAttribute('worksheet', 'key');
  return quizzes.length > 0 ? [{ html: `<div class="figure">${[...subjects, ...quizzes].join('\n')}</div>` }] : [];
}

/** Each page's title and tokens, by its kind. Two pages of one kind become one. */
function sortPages(text, settings) {
  const { before, pages } = pagesOf(text);
  const hasOwnTitle = before.length === 0 && pages[0] && !(settings.title && companionTitled(pages[0].title, settings));
  if (!hasOwnTitle && settings.title) pages.unshift({ title: String(settings.title), tokens: before });
  else if (!hasOwnTitle)
    throw new Error(text.trim() ? 'a lesson begins with its title, as "# Title"' : 'the file is empty');

  const [lesson, ...others] = pages;
  const sorted = { lesson };
  for (const { title, tokens } of others) {
    const kind = companionTitled(title, settings);
    if (!kind) {
      const known = COMPANIONS.map((each) => settings[each] ?? WORDS.en.pages[each]).join(', ');
      throw new Error(
        `"# ${title}" is not one of ${known}. Use ## within a page, or give your own word in the front matter, as in "key: ${title}".`,
      );
    }
    sorted[kind] = { title, tokens: [...(sorted[kind]?.tokens ?? []), ...tokens] };
  }
  return sorted;
}

/** The lesson in one textbook: its Markdown before the placeholders are filled, and each page's title and parts. */
function readVersion(textbook, { body, settings, language, sceneFile }) {
  const variables = variablesOf(textbook);
  const chosen = settings.textbooks ? proseLiquid.parseAndRenderSync(body, variables) : body;
  const source = tidy(chosen, (title) => companionTitled(title, settings));
  const figures = new Figures(language);
  const filled = fillPlaceholders(source, {
    scenes: readScenes(sceneFile, { ...variables, words: WORDS[language], terms: termsIn(language) }),
    convention: TEXTBOOKS[textbook].convention,
    language,
    place: (scene) => figures.keep(scene),
  });

  const pages = {};
  for (const [kind, { title, tokens }] of Object.entries(sortPages(figures.takeFrom(filled), settings))) {
    const parts = partsOf(tokens, variables).map((part) => ({ ...part, html: figures.returnTo(part.html) }));
    pages[kind] = { title, parts };
  }
  if (pages.worksheet) pages.key?.parts.push(...answersTo(pages.worksheet.parts));
  return { source, pages };
}

/** By topic: the number of the part that holds an element with that `data-snake-topic`. */
function topicsIn(parts) {
  const places = {};
  parts.forEach(({ html }, place) => {
    const marked = parse(html).querySelectorAll('[data-snake-topic]');
    for (const topic of marked.flatMap((element) => element.getAttribute('data-snake-topic').match(/\S+/g) ?? [])) {
      if (!TOPICS.includes(topic)) throw new Error(`data-snake-topic="${topic}": use any of ${TOPICS.join(', ')}`);
      places[topic] ??= place;
    }
  });
  return places;
}

function readLanguageTag(tag) {
  try {
    return Intl.getCanonicalLocales(String(tag).replace('_', '-'))[0];
  } catch (error) {
    throw new Error(`"lang: ${tag}" is not a language's tag, such as de or pt-BR`, { cause: error });
  }
}

/** `sceneFile`, if the lesson has one, is `{ folder, name }`. */
export function readLesson(text, { lang = 'en', sceneFile } = {}) {
  const { settings, body } = splitFrontMatter(text);
  const tag = readLanguageTag(settings.lang ?? lang);
  const language = resolveLanguage(tag);
  const textbooks = settings.textbooks ? Object.keys(TEXTBOOKS) : [FIRST_TEXTBOOK];
  const versions = Object.fromEntries(
    textbooks.map((textbook) => [textbook, readVersion(textbook, { body, settings, language, sceneFile })]),
  );

  const { pages } = versions[FIRST_TEXTBOOK];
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
    hasProgram: html.includes('<console-program'),
    topics: topicsIn(parts),
  };
}

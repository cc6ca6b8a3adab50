// The course and the site's words in the other four languages.
import { readFileSync } from 'node:fs';
import { parse } from 'node-html-parser';
import { describe, expect, test } from 'vitest';
import { readCourse } from '../../src/site/generator/course.js';
import { TEXTBOOKS } from '../../src/site/textbooks.js';
import { LANGUAGES } from '../support/languages.js';
import { folderWith, htmlOf } from '../support/site.js';
import { SOURCES } from './catalogues.js';
import { rivalsOf } from './rival-terms.js';

const { lessons, outOfStep, notices } = readCourse('lessons');
const lessonsIn = (language) => lessons.filter(({ path }) => path.split(/[\\/]/).at(-2) === language);

/** All that a reader may be shown, but for the figures and real code. */
function proseIn(language) {
  const pages = lessonsIn(language).flatMap((lesson) =>
    Object.keys(TEXTBOOKS).flatMap((textbook) =>
      ['lesson', ...lesson.companions].map((kind) => htmlOf(lesson, kind, textbook)),
    ),
  );
  const page = parse(pages.join(''), { blockTextElements: { script: false } });
  for (const code of page.querySelectorAll('.figure, :not(pre) > code')) code.remove();
  return [page.text, ...Object.values(SOURCES[language].pages)].join('\n');
}

test('every translation is in step with the English', () => expect([...outOfStep, ...notices]).toEqual([]));

describe.each(LANGUAGES)('%s', (language) => {
  const prose = proseIn(language);

  test('has every lesson', () => {
    expect(lessonsIn(language).map(({ name }) => name)).toEqual(lessonsIn('en').map(({ name }) => name));
  });

  test('has every word of the site, with the same numbers in it', () => {
    const skeleton = (words) => Object.entries(words).map(([path, text]) => [path, text.match(/\{n\}|\d+/g)?.sort()]);
    expect(skeleton(SOURCES[language].pages)).toEqual(skeleton(SOURCES.en.pages));
  });

  test('uses the glossary’s terms, and none of their rivals', () => {
    expect(rivalsOf(language).flatMap((rival) => rival.exec(prose)?.[0] ?? [])).toEqual([]);
    for (const term of ['ring', 'linear', 'search'])
      expect(prose.toLowerCase()).toContain(SOURCES[language].glossary[term]);
  });

  test('has no emphasis that Markdown failed to read', () => expect(prose.match(/.*\*\p{L}.*/gu)).toBe(null));

  test.runIf(language !== 'en')('leaves no English sentence or pseudocode behind', () => {
    expect(prose.match(/.*\b(the|and|with|down|each|empty|full)\b.*/g)).toBe(null);
  });
});

describe('the check', () => {
  const original = readFileSync('lessons/en/3-circular-queue.md', 'utf8');
  const scenes = Object.fromEntries(
    ['3-circular-queue.html', 'queue-to-mend.liquid'].map((name) => [
      `scenes/${name}`,
      readFileSync(`lessons/scenes/${name}`),
    ]),
  );
  const complaintsAbout = (text) =>
    readCourse(folderWith({ ...scenes, 'en/3-circular-queue.md': original, 'pl/3-circular-queue.md': text })).outOfStep;

  test('passes other words', () => expect(complaintsAbout(original.replaceAll('queue ', 'kolejka '))).toEqual([]));

  test.each([
    ['a scene left out', '{{bend}}', '', '"## Bend it" lacks the scenes [{{bend}}]'],
    ['another scene', '{{bend}}', '{{round}}', 'has the scenes [{{round}}]'],
    ['a fact typed by hand', '{{stuck.size = 2}}', 'two', 'lacks {{stuck.size=2}}'],
    ['another button', '{{label.undo}}', '{{label.redo}}', 'lacks {{label.undo}}'],
    ['another number', '`pk` is 2', '`pk` is 7', 'has the number 7'],
    ['a number of one textbook alone', '(4 + 1)', '(8 + 1)', 'has the number 8'],
    ['a part left out', '## Bend it', '', 'headings, and the English'],
  ])('fails on %s', (_, right, wrong, complaint) => {
    expect(complaintsAbout(original.replace(right, wrong)).join('\n')).toContain(complaint);
  });
});

// Every page of the site: where it leads, and that it works from disk.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { TOPICS } from '../../src/quiz/questions/misconceptions.js';
import { drawn } from '../support/host.js';
import { LANGUAGES } from '../support/languages.js';
import { sample } from '../support/matrix.js';
import { axeViolations, root, useBrowser } from '../support/pages.js';
import { builtSite } from '../support/site.js';

const open = useBrowser();
const { files, onDisk } = builtSite();

const pages = Object.keys(files).filter((path) => path.endsWith('.html'));
const english = pages.filter((path) => !path.includes('/'));
const folderOf = (language) => (language === 'en' ? '' : `${language}/`);

/** The files that a page links to or loads. */
const targetsOf = (path) =>
  Array.from(files[path].matchAll(/ (?:href|src)="([^"#?]+)/g), ([, target]) =>
    posix.join(posix.dirname(path), decodeURIComponent(target)),
  );

test('every link is relative, and leads to a file of the site', () => {
  const targets = pages.flatMap(targetsOf);
  expect(targets.length).toBeGreaterThan(pages.length);
  expect(targets.filter((target) => !(target in files))).toEqual([]);
});

test('the first release’s addresses are all there', () => {
  const names = [
    '1-grid',
    '2-moving',
    '3-circular-queue',
    '4-full-or-empty',
    '5-placing-food',
    '6-fair-shuffle',
    '7-your-own-queue',
  ];
  const ofLesson = (name) => [
    `scorm/${name}.zip`,
    ...['', '-notes', '-worksheet', '-key'].map((end) => `${name}${end}.html`),
  ];
  const others = [
    'index.html',
    'builder.html',
    'licenses.txt',
    'site.js',
    'site.css',
    'snake-game.js',
    'snake-teaching.js',
  ];
  expect([...names.flatMap(ofLesson), ...others].filter((path) => !(path in files))).toEqual([]);
});

test.each(LANGUAGES)('%s has every page, and its links stay in that language', (language) => {
  const folder = folderOf(language);
  for (const name of english) {
    const page = parse(files[folder + name]);
    expect(page.querySelector('html').getAttribute('lang'), name).toBe(language);
    const links = page
      .querySelectorAll('a[href*=".html"]:not([hreflang]), link[rel=help]')
      .map((link) => link.getAttribute('href'));
    expect(
      links.filter((href) => href.includes('/')),
      name,
    ).toEqual([]);
    const choices = page.querySelectorAll('[hreflang]').map((link) => posix.join(folder, link.getAttribute('href')));
    // The page for frames has no header, and so no menu.
    expect(choices).toEqual(name === 'frame.html' ? [] : LANGUAGES.map((each) => folderOf(each) + name));
  }
});

test('only the teachers’ own pages lead to a key or to notes', () => {
  const isForTeachers = (path) => /(teachers|-notes|-key)\.html$/.test(path);
  const leaks = (path) => targetsOf(path).some((target) => /-(key|notes)\.html$/.test(target));
  expect(pages.filter(leaks).sort()).toEqual(pages.filter(isForTeachers).sort());
});

test('no chain of links leads from a worksheet to any page but a worksheet', () => {
  const sheets = pages.filter((path) => path.endsWith('-worksheet.html'));
  const linked = sheets.flatMap(targetsOf).filter((target) => target.endsWith('.html'));
  expect(sheets.length).toBeGreaterThan(0);
  expect(new Set(linked)).toEqual(new Set(sheets));
});

/** Quizzes ask about these, and the class page names them with no link. */
const WITHOUT_A_LESSON = ['deque', 'stack', 'links', 'free-list'];

test.each(LANGUAGES)('the class page in %s links each topic to the part of a lesson that has it', (language) => {
  const folder = folderOf(language);
  const links = [...files[`${folder}class.html`].matchAll(/data-snake-topic="(\w+)" href="(.*?)#(.*?)"/g)];
  expect(links.map(([, topic]) => topic).sort()).toEqual(
    TOPICS.filter((topic) => !WITHOUT_A_LESSON.includes(topic)).sort(),
  );
  const isThere = ([, topic, file, id]) =>
    parse(files[folder + file]).querySelector(`#${id} [data-snake-topic~=${topic}]`);
  expect(links.filter((link) => !isThere(link))).toEqual([]);
});

const CHECKED_PAGES = [
  ...english.filter((path) => !/-(notes|key|worksheet)/.test(path) || path.startsWith('3-')),
  ...['3-circular-queue', '4-full-or-empty', '7-your-own-queue', '9-the-whole-game'].map(
    (name) => `${name}.html?textbook=count`,
  ),
  ...LANGUAGES.slice(1).flatMap((language) =>
    ['index', 'teachers', '3-circular-queue'].map((name) => `${language}/${name}.html`),
  ),
];

test.each(
  sample(CHECKED_PAGES, (path) => /^(builder|index|ru\/3-circular-queue|3-circular-queue-key)\.html/.test(path)),
)(
  '%s works from disk, on a phone, with no error and no axe violation',
  async (path) => {
    const [file, query = ''] = path.split(/(?=\?)/);
    const colorScheme = CHECKED_PAGES.indexOf(path) % 2 ? 'dark' : 'light';
    const { page, problems } = await open(onDisk(file) + query, {
      viewport: { width: 320, height: 700 },
      offline: true,
      colorScheme,
      reducedMotion: 'reduce',
    });
    await page.evaluate(() =>
      document.querySelectorAll('main details').forEach((details) => details.toggleAttribute('open', true)),
    );
    // Left alone, they would draw their own seeds, and each run would check another picture.
    await page.evaluate(() => {
      for (const each of document.querySelectorAll('snake-quiz, snake-game')) each.seed ??= 7;
    });
    await drawn(page);
    const state = await page.evaluate(() => ({
      unknown: [...document.querySelectorAll(':not(:defined)')].map(({ localName }) => localName),
      errors: [...document.querySelectorAll('*')].map(({ error }) => error).filter(Boolean),
      overflow: document.documentElement.scrollWidth - innerWidth,
    }));
    expect({ ...state, problems }).toEqual({ unknown: [], errors: [], overflow: 0, problems: [] });

    const violations = await axeViolations(page, { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] });
    expect(violations).toEqual([]);
  },
  180_000,
);

test('each linked question keeps its own marks', async () => {
  const linkTo = (convention) =>
    `${onDisk('activity.html')}#drawn=true&convention=${convention}&ask=size&questions=1&v=2`;
  const { page } = await open(linkTo('last'));
  await page.getByLabel('Your answer:').fill('99');
  await page.keyboard.press('Enter');
  await page.goto(linkTo('before'));
  await page.getByText('Question 1 of 1').waitFor();
  expect(await page.locator('.prompt').innerText()).toContain('the slot before');
  await page.goBack();
  await page.getByText('Right at the first try: 0 of 1.').waitFor();
});

test('every saved link to a question opens the same question', async () => {
  const saved = JSON.parse(readFileSync(join(root, 'test/fixtures/activity-links/v2.json'), 'utf8'));
  const { page } = await open(onDisk('activity.html'));
  for (const { link, rows } of saved) {
    await page.goto(`${onDisk('activity.html')}#${link}`);
    const shown = async () =>
      (await page.locator('.trace tbody tr').allInnerTexts()).map((row) => row.split(/\s+/).join(' '));
    await expect.poll(shown).toEqual(rows);
  }
  expect(saved.length).toBeGreaterThan(1);
});

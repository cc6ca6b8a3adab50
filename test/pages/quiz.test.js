import { expect, test } from 'vitest';
import { accessRecords } from '../support/database.js';
import { chromiumOptions } from '../support/find-browser.js';
import { serve, useBrowser } from '../support/pages.js';
import { answer, EXIT, lesson, SAVED, textOf } from '../support/quiz-page.js';

const open = useBrowser();
const openWithCache = useBrowser({ ...chromiumOptions(), ignoreDefaultArgs: ['--disable-back-forward-cache'] });
const OLD_KEYS = ['snake-classroom:work:first:/lesson', 'snake-classroom:progress:/lesson'];

/** The entries that the database has for the page. */
async function entriesOf(page) {
  const [, text] = Object.entries(await page.evaluate(accessRecords)).find(([key]) => key.startsWith('work:')) ?? [];
  return text && JSON.parse(text).work.entries;
}

const marks = async (page) => (await entriesOf(page))?.exit.marks;

async function start(body) {
  const { page, problems } = await open(`${await serve({ '/lesson': lesson(body) })}/lesson`);
  return { page, problems, quiz: page.locator('snake-quiz').first() };
}

async function openTab(page) {
  const [tab] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open(location.href))]);
  return tab;
}

test('the first answer counts, and the verdict arrives in a live region', async () => {
  const { page, quiz } = await start();
  const region = await quiz.getByRole('status').first().elementHandle();
  await answer(quiz, '0', 'Rewind');
  await answer(quiz, '1', null);
  expect(await region.innerText()).toContain('Right.');
  await expect.poll(() => marks(page)).toBe('0');
});

test('a miss in practice leaves 5 of 5', async () => {
  const { page, quiz } = await start();
  await answer(quiz, '11111');
  await quiz.getByRole('button', { name: 'Practise' }).click();
  await answer(quiz, '0');
  await expect.poll(() => marks(page)).toBe('11111');
});

test('an answer outlives a tab closed at once, and reaches another tab', async () => {
  const { page, quiz } = await start();
  const tab = await openTab(page);
  await answer(tab.locator('snake-quiz'), '1', null);
  await tab.close();
  await expect.poll(() => textOf(quiz)).toContain('Question 2 of 5');
  await page.reload();
  await expect.poll(() => textOf(quiz)).toContain('Question 2 of 5');
});

test('the built script keeps the marks and seeds of the first release’s fixture, and each answer', async () => {
  const { page, quiz, problems } = await start(`${EXIT}<snake-quiz ask="size" questions="2" seed="12"></snake-quiz>`);
  await answer(quiz, '10');
  await answer(page.locator('snake-quiz').last(), '1');
  await expect.poll(() => entriesOf(page)).toMatchObject(JSON.parse(SAVED).entries);
  expect((await entriesOf(page)).exit.answers.map(({ place, marks }) => [place, marks])).toEqual([
    [0, '1'],
    [1, '0'],
  ]);
  expect(problems).toEqual([]);
});

const UNREADABLE = ['{"v":1,"entr', SAVED.replace('"v":1', '"v":2')];

test.each(OLD_KEYS.flatMap((key) => UNREADABLE.map((text) => [text, key])))(
  '%s under %s gives a notice, and is left alone',
  async (text, key) => {
    const { page, quiz } = await start(`<script>localStorage.setItem('${key}', '${text}')</script>${EXIT}`);
    await answer(quiz, '1');
    expect(await textOf(quiz)).toMatch(/Question 2 of 5[^]*cannot be read/);
    expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(text);
  },
);

test('denied storage gives a notice and a working quiz', async () => {
  const deny = `<script>for (const name of ['localStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get() { throw new Error('Denied'); } })</script>`;
  const { quiz, problems } = await start(deny + EXIT);
  await answer(quiz, '1');
  expect(await textOf(quiz)).toMatch(/Question 2 of 5[^]*cannot be saved/);
  expect(problems).toEqual([]);
});

test('work on screen outlasts the browser’s own clearing of the site’s data', async () => {
  const { page, quiz } = await start();
  await answer(quiz, '10');
  await expect.poll(() => marks(page)).toBe('10');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
  await expect.poll(() => marks(page)).toBe('10');
  await page.reload();
  await expect.poll(() => textOf(quiz)).toContain('Question 3 of 5');
});

test('a page that is a preview keeps nothing', async () => {
  const { page, quiz } = await start(`<div data-snake-preview>${EXIT}</div>`);
  await answer(quiz, '10');
  await page.reload();
  await expect.poll(() => textOf(quiz)).toContain('Question 1 of 5');
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
});

test('a page stays in the back/forward cache while the next one saves, and then shows that work', async () => {
  const origin = await serve({ '/lesson': lesson() });
  const { page } = await openWithCache(`${origin}/lesson`);
  const quiz = page.locator('snake-quiz');
  await answer(quiz, '1');
  await expect.poll(() => marks(page)).toBe('1');
  await page.evaluate('window.isCached = true');
  await page.goto(`${origin}/lesson?lang=en`);
  await answer(quiz, '0');
  await expect.poll(() => marks(page)).toBe('10');
  await page.goBack({ waitUntil: 'commit' });
  const shown = () => page.evaluate(() => document.querySelector('snake-quiz').shadowRoot.textContent);
  await expect.poll(shown).toContain('Question 3 of 5');
  expect(await page.evaluate('window.isCached')).toBe(true);
});

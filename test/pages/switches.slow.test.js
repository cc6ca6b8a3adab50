// The header's two switches, and the worksheets' versions.
import { describe, expect, test } from 'vitest';
import { quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { taskAt } from '../../src/quiz/questions/recipe.js';
import { chromiumOptions } from '../support/find-browser.js';
import { snapshotOf } from '../support/host.js';
import { serve, useBrowser } from '../support/pages.js';
import { answer, textOf } from '../support/quiz-page.js';
import { builtSite, routesTo } from '../support/site.js';

const open = useBrowser();
const { files, onDisk } = builtSite();

async function choose(page, name, choice) {
  await page.locator(`[data-switch=${name}] summary`).click();
  await page.locator(`[data-switch=${name}]`).getByRole('link', { name: choice }).click();
}

const isAtTop = async (scene) => Math.abs((await scene.boundingBox()).y) < 100;

test('another language opens at the same scene, in the same textbook, with the same work', async () => {
  const { page, problems } = await open(onDisk('3-circular-queue.html'));
  await answer(page.locator('#exit'), '110');
  await choose(page, 'textbook', 'with a spare slot');
  await page.locator('#at-6').evaluate((scene) => scene.scrollIntoView());
  await choose(page, 'language', 'Polski');
  await page.waitForURL(`${onDisk('pl/3-circular-queue.html')}?textbook=spare#at-6`);
  await expect.poll(() => isAtTop(page.locator('#at-6'))).toBe(true);
  expect(await page.locator('#at-6 pre').innerText()).toContain('rear ← (rear + 1) % n');
  expect(await textOf(page.locator('#exit'))).toContain('Pytanie 4 z 8');
  expect(problems).toEqual([]);
});

test('a textbook changes the prose, the figures, the listing, the quiz and the lab, and keeps the place', async () => {
  const { page, problems } = await open(onDisk('3-circular-queue.html'));
  await page.locator('#at-6').evaluate((scene) => scene.scrollIntoView());
  await choose(page, 'textbook', 'with a count');
  await expect.poll(() => page.locator('#at-6').innerText()).toContain('Now rear is 4');
  await expect.poll(() => isAtTop(page.locator('#at-6'))).toBe(true);
  expect(await page.locator('#exit, #lab').evaluateAll((all) => all.map(({ error }) => error))).toEqual([null, null]);
  expect(await page.locator('#round').evaluate(({ pk, kk }) => [pk, kk])).toEqual([3, 4]);
  expect(await page.locator('#class .listing').innerText()).toContain('count ← count + 1');
  expect(await textOf(page.locator('#exit'))).toContain('rear the last item');
  expect(await page.locator('#lab').evaluate((lab) => lab.value)).toContain('this.rear = -1');
  expect(
    await page
      .getByText(/\b(pk|kk)\b/)
      .filter({ visible: true })
      .count(),
  ).toBe(0);
  expect(problems).toEqual([]);
});

test('links carry the textbook; the browser remembers it; and an address outranks that', async () => {
  const { page } = await open(`${onDisk('index.html')}?textbook=count`);
  await page.getByRole('link', { name: 'For teachers' }).first().click();
  const sheet = await page.getByRole('link', { name: 'Worksheet' }).nth(3).getAttribute('href');
  const { page: elsewhere } = await open(sheet);
  expect(await elsewhere.locator('article').innerText()).toContain('rear marks the last item');

  await page.goto(onDisk('4-full-or-empty-notes.html'));
  expect(page.url()).toContain('textbook=count');
  await page.goto(`${onDisk('4-full-or-empty-notes.html')}?textbook=pk-kk`);
  expect(await page.locator('article').innerText()).toContain('kk + 1 = pk');
});

test('the builder begins with the textbook', async () => {
  const { page } = await open(`${onDisk('builder.html')}?textbook=count`);
  expect(await page.locator('[name=link]').inputValue()).toMatch(/pointers=front%20rear.*convention=last/);
});

test('a link from the first release opens its game in a lesson, with all its controls', async () => {
  const { page } = await open(
    `${onDisk('3-circular-queue.html')}#game=wrap&v=1&preset=classroom&seed=7&moves=R5D3&tick=8`,
  );
  const game = page.locator('#wrap');
  await game.getByRole('button', { name: 'Restart' }).waitFor();
  expect(await snapshotOf(game)).toMatchObject({ tick: 8, queue: { kk: 12, capacity: 16 } });
});

async function openWorksheet(version) {
  const { page } = await open(onDisk('3-circular-queue-worksheet.html'));
  const prompts = () => page.locator('.prompt').allInnerTexts();
  const first = await prompts();
  await page.getByLabel('Version').fill(String(version));
  await expect.poll(prompts).not.toEqual(first);
  return { page, prompts, asked: await prompts() };
}

test('the teacher’s version carries over, by way of the notes too, to the key, which answers the same questions', async () => {
  const { page, prompts, asked } = await openWorksheet(12);
  expect(await page.getByText('Answer: ', { exact: false }).filter({ hasText: /\d/ }).count()).toBe(0);

  await page.goto(onDisk('teachers.html'));
  await page.getByLabel('Version').fill('12');
  await page.getByRole('link', { name: 'notes' }).nth(2).click();
  await page.getByRole('link', { name: 'Key' }).click();
  await expect.poll(prompts).toEqual(asked);
  const config = quizConfigOf({ ask: ['pk', 'kk', 'slot', 'size'] }, false);
  const answers = asked.map((_, place) => taskAt(config, 12, place).answer);
  expect((await page.locator('.verdict').allInnerTexts()).map((text) => Number(/\d+/.exec(text)))).toEqual(answers);
});

test('a worksheet’s field and its questions agree after Back', async () => {
  const { page, prompts, asked } = await openWorksheet(12);
  await page.goto(onDisk('index.html'));
  await page.goBack();
  await expect.poll(prompts).toEqual(asked);
  expect(await page.getByLabel('Version').inputValue()).toBe('12');
});

test.each(['worksheet', 'key'])(
  'the head of every printed page of a %s has its title, textbook and version',
  async (kind) => {
    const { page } = await open(`${onDisk(`3-circular-queue-${kind}.html`)}?seed=12`);
    await page.emulateMedia({ media: 'print' });
    const head = () => page.locator('.paper > thead').innerText();
    expect(await head()).toMatch(/Textbook: pk and kk\s+The circular queue.*Version 12/s);
    await page.emulateMedia({ media: 'screen' });
    await choose(page, 'textbook', 'with a count');
    expect(await head()).toContain('Textbook: front and rear, with a count');
  },
);

/** The textbook that the page shows, that its address names, and that its links pass on. */
const textbooksOf = (page) =>
  page.evaluate(() => {
    const addresses = [location, document.querySelector('a[href*=".html"]:not([hreflang])')];
    const named = addresses.map(({ search }) => new URLSearchParams(search).get('textbook'));
    return [document.documentElement.dataset.textbook, ...named];
  });
const COUNT = ['count', 'count', 'count'];

describe.each([
  ['off', open],
  ['on', useBrowser({ ...chromiumOptions(), ignoreDefaultArgs: ['--disable-back-forward-cache'] })],
])('with the back/forward cache %s, the latest textbook holds', (cache, open) => {
  /** Goes from a page to the worksheet, chooses the count there, and comes back. */
  async function chooseAndReturn(address) {
    const origin = await serve(routesTo(files));
    const { page } = await open(`${origin}/${address}`);
    await page.evaluate('window.isCached = true');
    // A browser does not keep a page that it left in the middle of a transaction.
    await page.evaluate(() => document.querySelector('snake-quiz')?.updateComplete);
    await page.goto(`${origin}/3-circular-queue-worksheet.html?textbook=pk-kk`);
    await choose(page, 'textbook', 'with a count');
    // A page from the cache fires no load event.
    await page.goBack({ waitUntil: 'commit' });
    await expect.poll(() => textbooksOf(page)).toEqual(COUNT);
    expect(await page.evaluate('window.isCached ?? false')).toBe(cache === 'on');
    return { page, origin };
  }

  test('on the teachers’ page, and is still remembered', async () => {
    const { page, origin } = await chooseAndReturn('teachers.html?textbook=pk-kk');
    await page.goto(`${origin}/3-circular-queue-key.html`);
    expect(await textbooksOf(page)).toEqual(COUNT);
  });

  test('in a lesson that is being presented', async () => {
    const { page } = await chooseAndReturn('3-circular-queue.html?textbook=pk-kk&present#at-6');
    const scene = () => page.evaluate(() => document.querySelector('.scene.current')?.textContent);
    await expect.poll(scene).toContain('Now rear is 4');
  });
});

test('Back to an anchor of the same page keeps the latest textbook', async () => {
  const { page } = await open(`${onDisk('1-grid.html')}?textbook=pk-kk`);
  await page.evaluate("location.hash = 'at-2'");
  await choose(page, 'textbook', 'with a count');
  await page.goBack();
  await expect.poll(() => textbooksOf(page)).toEqual(COUNT);
});

test('a choice in another tab reaches the teachers’ links, but an open key keeps its text and stores nothing', async () => {
  const origin = await serve(routesTo(files));
  const { page: teachers } = await open(`${origin}/teachers.html?textbook=pk-kk`);
  const openTab = async (path) => {
    const opening = teachers.waitForEvent('popup');
    await teachers.evaluate((address) => void window.open(address), path);
    const tab = await opening;
    await tab.waitForLoadState();
    return tab;
  };
  const key = await openTab('1-grid-key.html');
  await choose(await openTab('1-grid-worksheet.html'), 'textbook', 'with a count');
  await expect.poll(() => textbooksOf(teachers)).toEqual(COUNT);

  await key.reload();
  expect(await textbooksOf(key)).toEqual(['pk-kk', 'pk-kk', 'pk-kk']);
  expect(await textbooksOf(await openTab('2-moving-key.html'))).toEqual(COUNT);
});

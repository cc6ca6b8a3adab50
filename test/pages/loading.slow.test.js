// A lesson's scripts come in stages, and its figures are drawn in turn.
import { expect, test } from 'vitest';
import { serve, useBrowser } from '../support/pages.js';
import { builtSite, routesTo } from '../support/site.js';

const open = useBrowser();
const { files } = builtSite();
const LESSON = '3-circular-queue.html';

async function openWith(path, prepare) {
  const origin = await serve(routesTo(files));
  const { page } = await open('about:blank');
  const fetched = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await prepare?.(page);
  await page.goto(`${origin}/${path}`, { waitUntil: 'commit' });
  return { page, fetched };
}

const undrawn = (page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll('.figure > :not(form, [hidden])')].filter(
        (each) => !each.shadowRoot?.querySelector('.root'),
      ).length,
  );

test('the first figure works without the later scripts, which come once the network is back', async () => {
  const { page } = await openWith(LESSON, (page) => page.route('**/scripts/{game,lab}-*', (route) => route.abort()));
  await page.locator('#fifo').getByRole('button', { name: 'Dequeue' }).click();
  expect(await page.locator('#fifo').evaluate((queue) => queue.toArray())).toEqual(['B', 'C']);
  expect(await undrawn(page)).toBeGreaterThan(3);
  await page.unroute('**/scripts/{game,lab}-*');
  await page.locator('#lab .cm-content').waitFor();
  await expect.poll(() => undrawn(page)).toBe(0);
});

test('a quiz does not start before the lab, since it would give a score without it', async () => {
  const { page } = await openWith(LESSON, (page) => page.route('**/scripts/lab-*', (route) => route.abort()));
  await page.locator('#own .snake').waitFor();
  await page.waitForFunction(() => Object.keys(self.snakeChunks).some((name) => name.startsWith('quiz')));
  expect(await page.evaluate(() => !!customElements.get('snake-quiz'))).toBe(false);
});

test('printing draws the figures that are still waiting', async () => {
  const { page } = await openWith(LESSON, (page) => page.addInitScript('window.requestAnimationFrame = () => {}'));
  await page.waitForLoadState();
  expect(await undrawn(page)).toBeGreaterThan(3);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await undrawn(page)).toBe(0);
});

test('a lab that is still waiting counts towards the score', async () => {
  const { page } = await openWith(LESSON, (page) => page.addInitScript('window.requestAnimationFrame = () => {}'));
  await page.waitForLoadState();
  const errorOfNamesake = () => {
    const lab = Object.assign(document.createElement('snake-lab'), { id: 'lab' });
    return document.body.appendChild(lab).error;
  };
  expect(await page.locator('#lab').getAttribute('class')).toBe('waiting');
  expect(await page.evaluate(errorOfNamesake)).toContain('id="lab"');
});

test('a page fetches its own language, and another only when a figure is in it', async () => {
  const { page, fetched } = await openWith(`pl/${LESSON}`);
  const languages = () => fetched.flatMap((path) => /scripts\/(pl|ru|zh)-/.exec(path)?.[1] ?? []);
  await page.locator('#lab .cm-content').waitFor();
  expect(languages()).toEqual(['pl']);
  await page.locator('#fifo').evaluate((queue) => queue.setAttribute('lang', 'ru-RU'));
  await page.locator('#fifo [lang=ru]').getByRole('button', { name: /[а-я]/ }).first().waitFor();
  expect(languages()).toEqual(['pl', 'ru']);
});

test('lesson 9 fetches the compiler only when the pupil begins on its lab', async () => {
  const { page, fetched } = await openWith('9-the-whole-game.html', (page) =>
    page.route('**/cpp/*', (route) => route.abort()),
  );
  await page.locator('console-program .cm-content').first().click();
  await page.locator('#lab .cm-content').click();
  expect(fetched.filter((path) => path.includes('/cpp/'))).toEqual([]);
  await page.keyboard.type(' ');
  await expect.poll(() => fetched).toContain('/cpp/system.tar.bin');
});

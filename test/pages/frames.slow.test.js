// The site's bare page, in a frame on another site.
import { expect, test } from 'vitest';
import { recipe } from '../support/host.js';
import { serve, useBrowser } from '../support/pages.js';
import { builtSite, routesTo } from '../support/site.js';

const open = useBrowser();
const { files } = builtSite();
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const frameCodeOn = (page) => page.getByRole('textbox', { name: /^Frame/ }).inputValue();
const openSite = async (path) => open(`${await serve(routesTo(files))}/${path}`);

/** Pastes the code into a page of another origin, with the manual's listener. */
async function paste(code, width = 900) {
  const listener = recipe('A site that strips scripts', 'js');
  const host = `<!doctype html><script>${listener}; addEventListener('message', ({ data }) => data.height && (window.size = data))</script>${code}`;
  const { page, problems } = await open(await serve({ '/': host }), { viewport: { width, height: 700 } });
  const frame = page.frameLocator('iframe');
  const overflow = () =>
    frame.locator('html').evaluate((html) => Math.abs(innerHeight - html.getBoundingClientRect().height));
  await frame.locator('#activity .root').first().waitFor({ state: 'attached' });
  await expect.poll(overflow).toBeLessThan(1);
  expect(await frame.locator('header, footer').count()).toBe(0);
  expect(await page.evaluate(() => window.size.width)).toBe(width - 16);
  expect(problems).toEqual([]);
  return frame;
}

test.each([1200, 360])('a game’s Share gives a frame that opens that tick, and fits it at %i px', async (width) => {
  const { page } = await openSite('index.html#v=2&seed=7&moves=R2D&tick=3');
  await page.locator('snake-game').getByRole('button', { name: 'More', exact: true }).last().click();
  await press(page, 'Share');
  expect(await page.getByRole('textbox', { name: 'Embed code' }).inputValue()).toContain('/snake-game.js"');
  const frame = await paste(await frameCodeOn(page), width);
  expect(await frame.locator('snake-game').evaluate((game) => game.currentTick)).toBe(3);
});

test('a queue’s Share gives a frame that opens its items', async () => {
  const { page } = await openSite('activity.html#ops=%2BA+%2BB&v=2');
  await press(page, 'Dequeue');
  await press(page, 'Share');
  const frame = await paste(await frameCodeOn(page));
  expect(await frame.locator('queue-visualizer').evaluate((queue) => queue.toArray())).toEqual(['B']);
});

test('the builder gives a frame for a question, in its own language', async () => {
  const { page } = await openSite('pl/builder.html#make=question&title=A%22%3Cb%3E');
  const code = await page.locator('textarea[name=frame]').inputValue();
  expect(code).toContain('/pl/frame.html#');
  const frame = await paste(code);
  expect(await frame.locator('h2').textContent()).toBe('A"<b>');
  await frame.locator('snake-quiz [lang=pl] input').first().waitFor();
});

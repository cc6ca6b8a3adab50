// The site's first screen.
import { expect, test } from 'vitest';
import { drawn, snapshotOf } from '../support/host.js';
import { serve, useBrowser } from '../support/pages.js';
import { builtSite, routesTo } from '../support/site.js';

const open = useBrowser();
const { files, onDisk } = builtSite();

/** With the clock in the test's hands. */
async function openHome(options) {
  const { page, problems } = await open('about:blank', { viewport: { width: 1280, height: 720 }, ...options });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(onDisk('index.html'));
  const game = page.locator('snake-game');
  /** A game runs only once the browser has said that it is in view. */
  const runsOn = async () => {
    const { tick } = await snapshotOf(game);
    await expect.poll(() => page.clock.runFor(700).then(async () => (await snapshotOf(game)).tick)).not.toBe(tick);
  };
  return { page, problems, game, runsOn, state: () => snapshotOf(game) };
}

test('the headline, the way in, the game and its controls fit a laptop', async () => {
  const { page } = await open(onDisk('index.html'), { viewport: { width: 1280, height: 720 } });
  const { y, height } = await page.locator('snake-game [part=controls]').boundingBox();
  expect(y + height).toBeLessThan(720);
  await page.getByRole('heading', { level: 1, name: 'The snake moves' }).waitFor();
  await page.getByRole('link', { name: 'Start lesson 1' }).click();
  expect(page.url()).toBe(onDisk('1-grid.html'));
});

test('the snake plays itself round and round, and never dies', async () => {
  const { page, game, runsOn, state } = await openHome();
  await runsOn();
  await game.evaluate((element) => {
    window.seen = [];
    for (const type of ['snake-seek', 'snake-over']) element.addEventListener(type, () => window.seen.push(type));
  });
  await page.clock.runFor(700 * (await game.getAttribute('moves')).length);
  await runsOn();
  expect([await page.evaluate('seen'), (await state()).queue.capacity]).toEqual([['snake-seek'], 12]);
});

test('under reduced motion it holds still, on a ring that has wrapped, until an arrow steers it', async () => {
  const { page, game, runsOn, state } = await openHome({ reducedMotion: 'reduce' });
  const before = await state();
  expect(await game.evaluate(({ playing }) => playing)).toBe(false);
  expect(before.queue.kk).toBeLessThan(before.queue.pk);

  await page.keyboard.press('ArrowUp');
  await runsOn();
  expect((await state()).direction).toBe('up');
  await page.clock.runFor(10_000);
  expect(await state()).toMatchObject({ direction: 'up', status: 'over' });

  await game.getByRole('button', { name: 'Play again' }).click();
  await runsOn();
  await page.clock.runFor(10_000);
  expect(await state()).toMatchObject({ direction: 'right', status: 'over' });
});

test('it plays on through keys that do not steer, wherever Tab has put the focus', async () => {
  const { page, game, runsOn } = await openHome();
  const before = await game.evaluate((element) => element.toReplay().replace(/tick=\d+/, ''));
  await page.evaluate(() => addEventListener('scrollend', () => Object.assign(window, { hasScrolled: true })));
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate('window.hasScrolled')).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await runsOn();
  while (!(await game.evaluate((element) => element.matches(':focus-within')))) await page.keyboard.press('Tab');
  for (const key of ['x', 'Escape', 'F2', 'Control+c', 'Tab', 'Tab']) {
    await page.keyboard.press(key);
    await runsOn();
  }
  expect(await game.evaluate((element) => element.toReplay())).toContain(before);
});

test('the pad takes over as a key does, at a player’s speed', async () => {
  const { game, runsOn, state } = await openHome({ hasTouch: true, reducedMotion: 'reduce' });
  await game.getByRole('button', { name: 'up', exact: true }).tap();
  await runsOn();
  expect([(await state()).direction, await game.evaluate(({ tickMs }) => tickMs)]).toEqual(['up', 300]);
});

test.each(['on arrival', 'later'])('a link to a game opens it whole, whatever the textbook: %s', async (when) => {
  const address = `${onDisk('index.html')}?textbook=count`;
  const link = `${address}#v=1&preset=classroom&seed=7&moves=R5D3&tick=8`;
  const { page } = await open(when === 'later' ? address : link);
  await page.evaluate((href) => Object.assign(location, { href }), link);
  await page.locator('deck-visualizer').waitFor();
  expect(await snapshotOf(page.locator('snake-game'))).toMatchObject({ tick: 8, direction: 'down', queue: { kk: 12 } });
  expect(await page.locator('queue-visualizer .pointer code').first().innerText()).toMatch(/^pk/);
});

test.each([
  ['index.html', 1366, 768],
  ['ru/index.html', 360, 640],
])('%s shifts by less than 0.1 at %i×%i, however late its script comes', async (path, width, height) => {
  const origin = await serve(routesTo(files));
  const { page } = await open('about:blank', { viewport: { width, height } });
  await page.route('**/site.js?*', async (route) => {
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
    await route.continue();
  });
  await page.goto(`${origin}/${path}`);
  await page.locator('snake-game .snake').waitFor();
  await drawn(page);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.1);
});

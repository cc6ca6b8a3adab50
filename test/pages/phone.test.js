import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { drawn, recipe } from '../support/host.js';
import { root, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const read = (path) => readFileSync(join(root, path), 'utf8');
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

it.each([
  ['docs/embedding.md', recipe('Plain HTML')],
  ['README.md', read('README.md').match(/```html\n([^]*?)\n```/)[1]],
])('the first page in %s is full size on a phone, and answers a tap', async (_, markup) => {
  const origin = await serve({ '/': markup, '/snake-game.js': read('dist/snake-game.js') });
  const { page, problems } = await open(origin, PHONE);
  await drawn(page);
  const layout = await page.evaluate(() => ({
    mode: document.compatMode,
    scale: visualViewport.scale,
    width: document.documentElement.scrollWidth,
  }));
  expect(layout).toEqual({ mode: 'CSS1Compat', scale: 1, width: 360 });

  const tick = () => page.locator('snake-game').evaluate((game) => game.currentTick);
  const before = await tick();
  await page.getByRole('button', { name: 'Tick forward' }).tap();
  expect(await tick()).toBe(before + 1);
  expect(problems).toEqual([]);
});

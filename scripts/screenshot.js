// Writes docs/screenshot.png from the built script. Run `npm run build` first.
import { join } from 'node:path';
import { chromium } from 'playwright';
import { createGame } from '../dist/engine/index.js';
import { chromiumOptions } from '../test/support/find-browser.js';

const root = join(import.meta.dirname, '..');
const options = { seed: 7, pilot: 'greedy' };

/** A tick on which kk wraps, with enough snake to look at. */
function tickWorthShowing() {
  const game = createGame(options);
  for (let now = game.snapshot(); now.status === 'alive'; now = game.snapshot()) {
    if (now.queue.kk === 0 && now.queue.size >= 8) return now.tick;
    game.step();
  }
  throw new Error('This game ends before the tick to show. Choose another seed.');
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  await page.setContent('<!doctype html><html lang="en"><snake-game theme="light"></snake-game>');
  const game = page.locator('snake-game');
  await game.evaluate((element, given) => Object.assign(element, given), { ...options, tick: tickWorthShowing() });
  await page.addScriptTag({ path: join(root, 'dist/snake-game.js') });
  await game.locator('console-screen .snake').waitFor();
  await game.screenshot({ path: join(root, 'docs/screenshot.png') });
} finally {
  await browser.close();
}

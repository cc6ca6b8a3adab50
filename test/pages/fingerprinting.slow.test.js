// With privacy.resistFingerprinting, Firefox scrambles the pixels that a script reads back from a canvas.
// A script therefore cannot check the picture either, so this test compares Firefox's own screenshots.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox } from '../support/find-browser.js';
import { firefoxProfile } from '../support/firefox-profile.js';
import { root } from '../support/pages.js';

const firefox = findFirefox();
const LANGUAGES = ['ru', 'zh-Hans', 'en'];
const WIDTH = 700;
const GAME_HEIGHT = 500;

/** Runs in the page: waits for the games to draw, and tells the server whether a canvas reads back true. */
async function reportWhenDrawn() {
  // The rest blinks, and may rightly differ between the two visits.
  function showOnlyCanvases(root) {
    for (const element of root.querySelectorAll('*')) {
      element.style.visibility = element.localName === 'canvas' ? 'visible' : 'hidden';
      if (element.shadowRoot) showOnlyCanvases(element.shadowRoot);
    }
  }
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  showOnlyCanvases(document.body);
  const { data } = document.createElement('canvas').getContext('2d').getImageData(0, 0, 8, 8);
  await fetch(data.some(Boolean) ? '/drawn/scrambled' : '/drawn/true');
}

const gameIn = (lang) => `<div style="height: ${GAME_HEIGHT}px; overflow: hidden">
  <snake-game preset="worm" menus panels="screen" theme="light" lang="${lang}"></snake-game>
</div>`;

// Firefox takes its screenshot on `load`, which the image holds back.
const PAGE = `<!doctype html><meta charset="utf-8"><body style="margin: 0">
  <script src="/snake-game.js"></script>
  ${LANGUAGES.map(gameIn).join('')}
  <img src="/held" hidden alt="">
  <script>(${reportWhenDrawn})()</script>`;

/** Serves the page over HTTP, since Firefox trusts a file. `drawn` resolves to the page's report. */
async function servePage() {
  let report;
  const drawn = new Promise((resolve) => {
    report = resolve;
  });
  const files = { '/': PAGE, '/snake-game.js': readFileSync(join(root, 'dist/snake-game.js')) };
  const server = createServer(async ({ url }, response) => {
    if (url.startsWith('/drawn/')) report(url.replace('/drawn/', ''));
    if (url === '/held') await drawn;
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { address: `http://127.0.0.1:${server.address().port}/`, drawn };
}

async function visit({ resistsFingerprinting }) {
  const { address, drawn } = await servePage();
  const profile = firefoxProfile({
    'privacy.resistFingerprinting': resistsFingerprinting,
    // A resisting Firefox claims this pixel ratio whatever the screen, so both visits are given it.
    'layout.css.devPixelsPerPx': '2',
  });

  const file = join(profile, 'screenshot.png');
  const size = `--window-size=${WIDTH},${GAME_HEIGHT * LANGUAGES.length}`;
  const options = ['--headless', '--no-remote', '--profile', profile, size, '--screenshot', file];
  await promisify(execFile)(firefox, [...options, address], { timeout: 100_000 });
  return { readBack: await drawn, screenshot: PNG.sync.read(readFileSync(file)) };
}

/** The part of a screenshot that shows the game in one language, as a number a pixel. */
function pictureOf({ screenshot }, lang) {
  const pixels = new Uint32Array(Uint8Array.from(screenshot.data).buffer);
  const length = pixels.length / LANGUAGES.length;
  const start = LANGUAGES.indexOf(lang) * length;
  return pixels.subarray(start, start + length);
}

const countDifferences = (one, other) => one.filter((pixel, place) => pixel !== other[place]).length;

test.skipIf(!firefox && !process.env.CI)(
  'letters that our font lacks look the same in a Firefox that resists fingerprinting',
  { timeout: 240_000 },
  async () => {
    expect(firefox, 'Firefox, on the PATH or in FIREFOX_PATH').toBeDefined();
    const plain = await visit({ resistsFingerprinting: false });
    const resisting = await visit({ resistsFingerprinting: true });
    expect([plain.readBack, resisting.readBack]).toEqual(['true', 'scrambled']);

    for (const lang of ['ru', 'zh-Hans']) {
      const picture = pictureOf(resisting, lang);
      expect(countDifferences(picture, pictureOf(resisting, 'en')), `${lang} against en`).toBeGreaterThan(100);
      expect(countDifferences(picture, pictureOf(plain, lang)), `${lang} against a plain Firefox`).toBe(0);
    }
  },
);

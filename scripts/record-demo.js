// Writes docs/demo.gif, the README's picture, from the site's first screen. Run `npm run build:lessons` first.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import gifenc from 'gifenc';
import { chromium } from 'playwright';
import { PNG } from 'pngjs';
import { chromiumOptions } from '../test/support/find-browser.js';

const root = join(import.meta.dirname, '..');
const FRAME_MS = 70;
/** Twelve ticks take each pointer once round the ring. */
const FRAMES = 120;
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;

async function record(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(pathToFileURL(join(root, 'site/index.html')).href);
  await page.locator('snake-game .snake').waitFor();
  const { x, y, width } = await page.locator('snake-game').boundingBox();
  const controls = await page.locator('snake-game [part=controls]').boundingBox();
  const clip = { x, y, width, height: controls.y - y };

  const frames = [];
  while (frames.length < FRAMES) {
    frames.push(PNG.sync.read(await page.screenshot({ clip })));
    await page.clock.runFor(FRAME_MS);
  }
  return frames;
}

/** Each frame holds only the pixels that differ from the one before. */
function gifOf(frames) {
  const palette = gifenc.quantize(new Uint8Array(frames[0].data), UNCHANGED);
  const gif = gifenc.GIFEncoder();
  let before;
  for (const { data, width, height } of frames) {
    const pixels = gifenc.applyPalette(new Uint8Array(data), palette);
    gif.writeFrame(
      pixels.map((colour, place) => (colour === before?.[place] ? UNCHANGED : colour)),
      width,
      height,
      {
        palette: before ? undefined : palette,
        delay: FRAME_MS,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: KEEP_LAST_FRAME,
      },
    );
    before = pixels;
  }
  gif.finish();
  return gif.bytes();
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 900, height: 640 } });
  writeFileSync(join(root, 'docs/demo.gif'), gifOf(await record(page)));
} finally {
  await browser.close();
}

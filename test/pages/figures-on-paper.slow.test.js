// Saved pictures, and printing.
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { button, opener } from '../support/figures.js';
import { drawn, pixelsOf, recipe, SCRIPT, site, STILL } from '../support/host.js';
import { downloadBy, useBrowser } from '../support/pages.js';

const open = useBrowser();
const openPage = opener(open);

describe('Save picture', () => {
  const QUEUE = '<queue-visualizer theme="dark" ops="+A +B -"></queue-visualizer>';

  async function save(page, choice) {
    await button(page, 'Save picture').click();
    return downloadBy(button(page, choice));
  }
  const isGrey = (pixel) => pixel >> 16 === (pixel & 255) && ((pixel >> 8) & 255) === (pixel & 255);

  it.each([QUEUE, `<snake-game ${STILL}></snake-game>`, `<snake-game ${STILL} preset="worm"></snake-game>`])(
    'gives an SVG, and a PNG in colour or in greys on white: %s',
    async (markup) => {
      const { page, problems } = await openPage(markup);
      const svg = await save(page, 'SVG, colour');
      expect([svg.name, String(svg.bytes)]).toEqual([
        expect.stringMatching(/^[a-z-]+\.svg$/),
        expect.stringMatching(/^<svg /),
      ]);

      const pixelsIn = async (choice) => pixelsOf(PNG.sync.read((await save(page, choice)).bytes));
      expect((await pixelsIn('PNG, colour')).every(isGrey)).toBe(false);
      const greys = await pixelsIn('PNG, black and white');
      expect(greys.every(isGrey)).toBe(true);
      expect(greys.filter((pixel) => pixel === 0xffffff).length / greys.length).toBeGreaterThan(0.8);
      expect(problems).toEqual([]);
    },
  );

  it('in full screen, with the code open, gives the picture alone', async () => {
    const { page } = await openPage(QUEUE, { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' });
    for (const name of ['Code', 'Full screen']) await button(page, name).click();
    await page.locator('queue-visualizer:fullscreen snake-code-panel').waitFor();
    await drawn(page);
    const { width } = await page.locator('[part=panel]').boundingBox();
    const svg = String((await save(page, 'SVG, colour')).bytes);
    expect(width).toBeLessThan(1200);
    expect(Number(/ width="(.*?)"/.exec(svg)[1])).toBeCloseTo(width);
    expect(svg).toContain('>pk<');
    expect(svg).not.toContain('←');
  });

  it('under a strict Content Security Policy gives an SVG, and says why there is no PNG', async () => {
    const [header, policy] = recipe('Content Security Policy').split(': ');
    const { page, problems } = await open(await site(SCRIPT + QUEUE, { headers: { [header]: policy } }));
    expect(String((await save(page, 'SVG, black and white')).bytes)).toContain('>pk<');
    expect(problems).toEqual([]);
    await button(page, 'Save picture').click();
    await button(page, 'PNG, colour').click();
    await page.getByText('does not allow PNG').waitFor();
  });
});

it('no element prints a button', async () => {
  const { page } =
    await openPage(`<snake-game panels="screen controls queue deck grid code" controls="pad step lines speed"></snake-game>
    <snake-game preset="arcade" menus></snake-game><queue-visualizer show="bend buttons overflow save"></queue-visualizer>
    <snake-race></snake-race><shuffle-bias></shuffle-bias><snake-quiz></snake-quiz><snake-lab></snake-lab>`);
  const controls = page.locator('button, select, input[type=range]').filter({ visible: true });
  expect(await controls.count()).toBeGreaterThan(30);
  await page.emulateMedia({ media: 'print' });
  expect(await controls.count()).toBe(0);
});

it('a narrow page prints the panels that are behind tabs', async () => {
  const { page } = await openPage('<snake-game></snake-game>', { viewport: { width: 690, height: 1000 } });
  const pictures = page.locator('.ring, .cells, deck-visualizer .array').filter({ visible: true });
  expect(await pictures.count()).toBe(0);
  await page.emulateMedia({ media: 'print' });
  expect(await pictures.count()).toBe(3);
});

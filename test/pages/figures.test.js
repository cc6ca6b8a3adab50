import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { drawn, pixelsOf, recipe, SCRIPT, site, snapshotOf, STILL } from '../support/host.js';
import { everyThird, sample } from '../support/matrix.js';
import { downloadBy, filePage, root, scriptUrl, useBrowser } from '../support/pages.js';
import { faultsOfText } from '../support/text-faults.js';

const open = useBrowser();
const TEACHING = `<script src="${pathToFileURL(join(root, 'dist/snake-teaching.js'))}"></script>`;
const GAME = `<script src="${scriptUrl}"></script>`;
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

async function openPage(markup, options) {
  const opened = await open(filePage(`<!doctype html><meta charset="utf-8">${VIEWPORT}${TEACHING}${markup}`), options);
  await drawn(opened.page);
  return opened;
}
const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

/** Whether all of it is on screen, with nothing over its middle. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const atMiddle = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5 && element.contains(atMiddle);
  });

async function outOfView(page, selectors) {
  const seen = await Promise.all(selectors.map((selector) => isInView(page.locator(selector).first())));
  return selectors.filter((_, place) => !seen[place]);
}

describe.each([
  [360, 640],
  [640, 360],
  [844, 390],
])('on a phone of %i×%i', (width, height) => {
  const PHONE = { viewport: { width, height }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };
  const TOGETHER = ['.glass', 'queue-visualizer .array', '[part=narration]', '.pad', '[aria-label="Tick forward"]'];

  it.each(sample(['', 'lang="ru"', 'preset="digits"', 'structure="shift"'], (each) => each === ''))(
    'the board, the queue, the sentence and the pad are in view together [%s]',
    async (attributes) => {
      const { page } = await openPage(
        `<snake-game ${STILL} pilot="greedy" tick="44" ${attributes}></snake-game>`,
        PHONE,
      );
      expect(await outOfView(page, TOGETHER.slice(0, -1))).toEqual([]);
      expect(await page.locator('queue-visualizer .array .marker').count()).toBe(2);
    },
  );

  it('the deck, the grid and the ring are each a tap away, with the step button and the pad', async () => {
    const { page } = await openPage(`<snake-game ${STILL}></snake-game>`, PHONE);
    const pictures = {
      'Food deck': 'deck-visualizer .array',
      Grid: '.cells',
      Ring: '.ring',
      Queue: 'queue-visualizer .array',
    };
    for (const [tab, picture] of Object.entries(pictures)) {
      await button(page, tab).tap();
      await drawn(page);
      expect(await outOfView(page, ['.glass', picture, ...TOGETHER.slice(-2)]), tab).toEqual([]);
    }
  });

  it.each(['lang="ru" bug="no-modulo"', 'panels="screen controls narration queue deck grid code"'])(
    'the pad steers from every tab with no scroll [%s]',
    async (attributes) => {
      const { page } = await openPage(`<snake-game ${STILL} ${attributes}></snake-game>`, PHONE);
      const game = page.locator('snake-game');
      const headings = [];
      for (const [place, tab] of (await page.locator('.tabs button').all()).entries()) {
        await tab.tap();
        await drawn(page);
        expect(await outOfView(page, ['.glass', '.pad', 'button.main'])).toEqual([]);
        const { x, y, width, height } = await page.locator('.pad button').nth([1, 0, 2, 3][place]).boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        await game.evaluate((element) => (element.step(), element.pause()));
        headings.push((await snapshotOf(game)).direction);
      }
      expect(headings).toEqual(['up', 'left', 'down', 'right']);
    },
  );

  it('a queue in full screen keeps its way out in reach', async () => {
    const { page } = await openPage('<queue-visualizer></queue-visualizer>', PHONE);
    await button(page, 'Full screen').tap();
    await page.locator(':fullscreen').waitFor();
    await drawn(page);
    expect(await isInView(button(page, 'Full screen'))).toBe(true);
  });

  it.each([
    ['3-circular-queue.md', 'wrap', 'Tick forward'],
    ['2-moving.md', 'shift', 'Line forward'],
  ])('in the first release’s %s, the scene “%s” has its array in view with its button', async (lesson, id, name) => {
    const scene = readFileSync(join(root, 'test/fixtures/lessons', lesson), 'utf8').match(
      RegExp(`<snake-game id="${id}".*`),
    )[0];
    const { page } = await openPage(`<div style="height: 900px"></div>${scene}`, PHONE);
    await page.locator('snake-game').evaluate((game) => game.scrollIntoView());
    expect(await outOfView(page, ['.glass', 'queue-visualizer .array', `[aria-label="${name}"]`])).toEqual([]);
  });
});

describe('any choice of panels and words', () => {
  const CHOICES = [
    'panels="screen"',
    'panels="screen grid"',
    'panels="screen controls code cost"',
    'panels="queue deck cost"',
    'panels="screen queue deck grid code cost controls"',
    'show="array pointers values numbers" controls="step"',
    'show="ring values" controls="pad"',
    'show="numbers" panels="screen queue controls" controls=""',
  ];

  /** Runs in the page: the share of the frame that its parts leave bare. */
  function bareShare({ shadowRoot }) {
    const areaOf = (element) => element.offsetWidth * element.offsetHeight;
    const parts = [...shadowRoot.querySelectorAll('.frame [part], .pad, .tabs')];
    return 1 - parts.reduce((sum, part) => sum + areaOf(part), 0) / areaOf(shadowRoot.querySelector('.frame'));
  }

  it('leaves no hole', async () => {
    const { page } = await openPage(CHOICES.map((choice) => `<snake-game ${choice}></snake-game>`).join(''));
    for (const width of [360, 800, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await drawn(page);
      for (const [place, game] of (await page.locator('snake-game').all()).entries()) {
        expect(await game.evaluate(bareShare), `${CHOICES[place]} at ${width}`).toBeLessThan(0.13);
      }
    }
  });
});

it.each([
  ['before', `${GAME}${TEACHING}`],
  ['after', `${TEACHING}${GAME}`],
])('with the game’s script %s the teaching one, a queue has single buttons and its pseudocode', async (_, scripts) => {
  const queue = '<queue-visualizer lang="pl" show="array enqueue code"></queue-visualizer>';
  const { page, problems } = await open(filePage(`<!doctype html><meta charset="utf-8">${queue}${scripts}`));
  await button(page, 'Dodaj A').click();
  await button(page, 'Wiersz wstecz').click();
  await expect.poll(() => page.locator('.values').textContent()).toContain('komórka = 0, element = A');
  expect(await page.locator('.listing').textContent()).toContain('jeżeli kolejka pełna to');
  expect(problems).toEqual([]);
});

describe('on a wall', () => {
  const WALL = { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' };
  const GAME = `<snake-game id="g" ${STILL} pilot="greedy" panels="narration"></snake-game>`;
  const FIGURES = {
    'snake-game': `<snake-game ${STILL} pilot="greedy"></snake-game>`,
    'queue-visualizer': '<queue-visualizer ops="+A"></queue-visualizer>',
    'deck-visualizer': `<deck-visualizer for="g"></deck-visualizer>${GAME}`,
    'grid-visualizer': `<grid-visualizer for="g"></grid-visualizer>${GAME}`,
    'console-screen': `<console-screen for="g"></console-screen>${GAME}`,
    'shuffle-bias': '<shuffle-bias></shuffle-bias>',
    'snake-race': '<snake-race></snake-race>',
  };
  const picture = (figure) => figure.locator('.caption, .count, .pointer, .heading, .number').allTextContents();

  it.each(everyThird(Object.entries(FIGURES)))(
    '%s fills it, text included, and a clicker steps it only there',
    async (tag, markup) => {
      const { page, problems } = await openPage(`<div style="width: 800px">${markup}</div>`, WALL);
      const figure = page.locator(tag).first();
      const atFirst = await picture(figure);
      await button(page, 'Full screen').focus();
      await page.keyboard.press('PageDown');
      expect(await picture(figure)).toEqual(atFirst);

      await button(page, 'Full screen').click();
      await page.locator(`${tag}:fullscreen`).waitFor();
      await drawn(page);
      const { size, box, hidden } = await figure
        .locator('.frame, .panel, .monitor')
        .first()
        .evaluate((inside) => ({
          size: parseFloat(getComputedStyle(inside).fontSize),
          box: inside.getBoundingClientRect().toJSON(),
          hidden: inside.parentElement.scrollHeight - innerHeight,
        }));
      expect(size).toBeGreaterThan(23);
      expect([box.width, Math.round(box.height), hidden]).toEqual([1920, 1080, 0]);
      expect(await figure.evaluate(faultsOfText)).toEqual([]);

      const onWall = await picture(figure);
      await page.keyboard.press('PageDown');
      expect(await picture(figure)).not.toEqual(onWall);
      await page.keyboard.press('PageUp');
      // A timeline remembers how far it has been.
      expect((await picture(figure)).join().replace('0/1', '0/0')).toEqual(onWall.join());
      expect(problems).toEqual([]);
    },
  );

  it('a queue’s code stands beside its picture, with nothing out of sight', async () => {
    const { page } = await openPage('<queue-visualizer convention="flag" ops="+A"></queue-visualizer>', WALL);
    for (const name of ['Code', 'Is full?', 'Full screen']) await button(page, name).click();
    await page.locator('queue-visualizer:fullscreen').waitFor();
    await drawn(page);
    const [picture, code] = await Promise.all(
      ['[part=panel]', 'snake-code-panel'].map((selector) => page.locator(selector).boundingBox()),
    );
    expect([picture.width + code.width, picture.height, code.x, code.height].map(Math.round)).toEqual([
      1920, 1080, 1152, 1080,
    ]);
  });

  it('a game makes way for its quiz’s question', async () => {
    const { page } = await openPage(
      `<snake-game id="g" ${STILL} pilot="greedy"></snake-game><div style="height: 2000px"></div>
      <snake-quiz for="g" ask="kk" practice></snake-quiz>`,
      WALL,
    );
    await button(page, 'Full screen').click();
    await page.locator('snake-game:fullscreen').waitFor();
    const game = page.locator('snake-game');
    while (!(await game.evaluate(({ inert }) => inert))) await page.keyboard.press('PageDown');
    await expect.poll(() => isInView(page.getByText('after this tick?'))).toBe(true);

    const { tick } = await snapshotOf(game);
    await page.keyboard.press('PageDown');
    expect((await snapshotOf(game)).tick).toBe(tick);
  });
});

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

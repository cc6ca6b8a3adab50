// The figures on a small screen, whichever panels they have.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { button, GAME, isInView, opener, outOfView, TEACHING } from '../support/figures.js';
import { drawn, snapshotOf, STILL } from '../support/host.js';
import { sample } from '../support/matrix.js';
import { filePage, root, useBrowser } from '../support/pages.js';

const open = useBrowser();
const openPage = opener(open);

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

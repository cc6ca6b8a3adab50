import { describe, expect, it } from 'vitest';
import { drawn, pictureOf, pixelsOf, SCRIPT, site, snapshotOf, STILL } from '../support/host.js';
import { sample } from '../support/matrix.js';
import { useBrowser } from '../support/pages.js';
import { faultsOfText } from '../support/text-faults.js';

const open = useBrowser();

async function openGame(attributes, options, after = '') {
  const { page } = await open(await site(`${SCRIPT}<snake-game ${STILL} ${attributes}></snake-game>${after}`), options);
  await drawn(page);
  return { page, game: page.locator('snake-game') };
}

const focused = (page) =>
  page.evaluateHandle(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  });

const nameOf = (element) => element.ariaLabel ?? element.innerText.trim();

describe('by keyboard', () => {
  it.each(['none', 'active'])(
    'every control is reached, shows its focus and is left (forced colours: %s)',
    async (forcedColors) => {
      const after = '<queue-visualizer></queue-visualizer><button>After</button>';
      const { page } = await openGame('pilot="greedy" tick="40"', { forcedColors }, after);
      const controls = await page.locator('button, select, input, [tabindex="0"]').filter({ visible: true }).count();
      const names = [];
      while (names.at(-1) !== 'After' && names.length <= controls) {
        await page.keyboard.press('Tab');
        const element = await focused(page);
        names.push(await element.evaluate(nameOf));
        const { outline, side } = await element.evaluate((control) => {
          const { outlineStyle, outlineWidth } = getComputedStyle(control);
          return {
            outline: `${outlineStyle} ${outlineWidth}`,
            side: Math.min(control.offsetWidth, control.offsetHeight),
          };
        });
        if (names.at(-1) === 'After') break;
        expect(outline, names.at(-1)).toBe('solid 3px');
        expect(side, names.at(-1)).toBeGreaterThanOrEqual(24);
      }
      expect(names).toHaveLength(controls);
      expect(names).toEqual(
        expect.arrayContaining(['Play', 'More', 'Save picture', 'Circular queue', 'Enqueue', 'After']),
      );
    },
  );

  it('a dialog takes the focus from the menu, and gives it back', async () => {
    const { page } = await openGame('');
    await page.getByRole('button', { name: 'More' }).focus();
    const names = [];
    for (const key of ['Enter', 'Tab', 'Tab', 'Tab', 'Enter', 'Escape']) {
      await page.keyboard.press(key);
      names.push(await (await focused(page)).evaluate(nameOf));
    }
    expect(names).toEqual(['More', 'Speed', 'Autopilot', 'Share', 'Close', 'More']);
  });

  it('“Press any key” lets Tab pass, and a choice keeps the focus in the game', async () => {
    const { page } = await openGame('preset="arcade" menus panels="screen"', {}, '<button>After</button>');
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Tab');
    expect(await (await focused(page)).evaluate(nameOf)).toBe('After');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    expect(await (await focused(page)).evaluate(nameOf)).toMatch(/^Snake board/);
  });
});

describe.each([
  [1280, 720, ['pl']],
  [320, 568, ['ru', 'zh-Hans']],
])('at %i×%i', (width, height, representatives) => {
  it.each(sample(['en', 'pl', 'ru', 'zh-Hans', 'zh-Hant'], (lang) => representatives.includes(lang)))(
    'no text in %s is clipped, overlaps or moves a panel',
    async (lang) => {
      const { page, game } = await openGame(`lang="${lang}" pilot="greedy" capacity="5"`, {
        viewport: { width, height },
        reducedMotion: 'reduce',
      });
      const boxes = () =>
        game.evaluate(({ shadowRoot }) =>
          [...shadowRoot.querySelectorAll('[part]')].map(
            (panel) => `${panel.part} ${panel.offsetTop} ${panel.offsetHeight}`,
          ),
        );
      const atFirst = await boxes();
      // The longest sentences come with meals, doublings and the crash.
      await game.evaluate((element) =>
        element.addEventListener('snake-eat', () => Object.assign(window, { hasEaten: true })),
      );
      for (const meals of [0, 1, 1, 1, 1, 1, 1, 9, Infinity]) {
        await game.evaluate((element, count) => {
          if (count === Infinity) return element.seek(1000);
          for (let eaten = 0; eaten < count && element.snapshot().status === 'alive'; eaten += window.hasEaten) {
            window.hasEaten = false;
            element.step();
          }
        }, meals);
        const at = `tick ${(await snapshotOf(game)).tick}`;
        expect(await game.evaluate(faultsOfText), at).toEqual([]);
        expect(await boxes(), at).toEqual(atFirst);
      }
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight };
      });
      expect(scrollWidth).toBe(width);
      if (width === 1280) expect(scrollHeight).toBe(height);
    },
  );
});

describe('without colour', () => {
  it.each([{ media: 'print' }, { forcedColors: 'active' }])(
    'slots, pointers and the snake stay distinct under %j',
    async (media) => {
      const { page } = await openGame('capacity="8" tick="2"');
      await page.emulateMedia(media);
      await drawn(page);
      const shapeOf = (look) =>
        page
          .locator(`queue-visualizer .array .slot${look}`)
          .first()
          .evaluate((box) => {
            const { fontWeight, textDecorationLine } = getComputedStyle(box.querySelector('.value'));
            const { strokeWidth, strokeDasharray } = getComputedStyle(box.querySelector('path'));
            return [fontWeight, textDecorationLine, strokeWidth, strokeDasharray].join();
          });
      const shapes = await Promise.all(['.live:not(.written)', '.stale:not(.read)', '.written', '.read'].map(shapeOf));
      expect(new Set(shapes).size).toBe(4);
      expect(await page.locator('queue-visualizer .array .name').allTextContents()).toEqual(['pk', 'kk']);
      // The console is a picture that brings its own background.
      expect(
        await page.locator('[part=monitor]').evaluate((monitor) => getComputedStyle(monitor).printColorAdjust),
      ).toBe('exact');
      const glyphs = await page.locator('snake-game').evaluate((game) => {
        const { body, food } = game.snapshot();
        return [body[0], body.at(-1), food[0]].map(({ x, y }) => game.cellAt(x, y).char);
      });
      expect(new Set([...glyphs, ' ']).size).toBe(4);
    },
  );
});

it.each([
  ['', '.snake'],
  ['show="array"', 'canvas'],
])('prints the whole board [%s], though paper is laid out with no repaint', async (attributes, picture) => {
  const { page } = await openGame(attributes);
  await page.emulateMedia({ media: 'print' });
  const [monitor, canvas, marks] = await page.locator('console-screen').evaluate(({ shadowRoot }, drawing) => {
    document.body.style.width = '780px';
    return ['[part=monitor]', drawing, '.marks'].map((part) =>
      shadowRoot.querySelector(part).getBoundingClientRect().toJSON(),
    );
  }, picture);
  expect(canvas.right).toBeLessThan(monitor.right);
  expect(canvas.bottom).toBeLessThan(monitor.bottom);
  expect(canvas.width / canvas.height).toBeCloseTo(16 / 10, 1);
  expect(marks).toEqual(canvas);
});

describe('motion', () => {
  it.each([
    ['reduce', []],
    ['no-preference', [4800]],
  ])('with the preference %s, the title blinks for %j ms', async (reducedMotion, times) => {
    const { page } = await openGame('preset="arcade" menus', { reducedMotion });
    expect(
      await page
        .locator('console-screen')
        .evaluate(({ shadowRoot }) =>
          shadowRoot.getAnimations().map(({ effect }) => effect.getComputedTiming().activeDuration),
        ),
    ).toEqual(times);
  });

  it('at the top speed flashes less than the area that WCAG allows', async () => {
    const TICKS_A_SECOND = 20;
    const ALLOWED_PIXELS = (341 * 256) / 4;
    const LINEAR = Array.from({ length: 256 }, (_, level) =>
      level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4,
    );
    const luminance = (pixel) =>
      0.2126 * LINEAR[pixel >> 16] + 0.7152 * LINEAR[(pixel >> 8) & 255] + 0.0722 * LINEAR[pixel & 255];
    const { page, game } = await openGame('pilot="greedy" capacity="5" tick="10"', {
      viewport: { width: 1024, height: 768 },
      // At the top speed nothing moves. This clock is slow only so that the test can supply the ticks.
      reducedMotion: 'reduce',
    });
    await game.evaluate((element) => element.play());
    const frames = [];
    for (let tick = 0; tick <= TICKS_A_SECOND; tick++) {
      frames.push(pixelsOf(await pictureOf(page)).map(luminance));
      await game.evaluate((element) => element.step());
    }
    const flashing = frames[0].filter((_, at) => {
      let [turns, way] = [0, 0];
      for (let tick = 1; tick < frames.length; tick++) {
        const [before, now] = [frames[tick - 1][at], frames[tick][at]];
        if (Math.abs(now - before) < 0.1 || Math.min(now, before) >= 0.8 || Math.sign(now - before) === way) continue;
        way = Math.sign(now - before);
        turns++;
      }
      return turns > 6;
    });
    expect(flashing.length).toBeGreaterThan(0);
    expect(flashing.length).toBeLessThan(ALLOWED_PIXELS);
  });
});

import { describe, expect, it } from 'vitest';
import { sample } from '../support/matrix.js';
import { filePage, scriptUrl, useBrowser } from '../support/pages.js';

const open = useBrowser();

async function openGame(attributes, width, height = 720) {
  const markup = `<!doctype html><script src="${scriptUrl}"></script><snake-game ${attributes}></snake-game>`;
  const { page } = await open(filePage(markup), { viewport: { width, height } });
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  return page;
}

const overflowOf = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });

/** Plays in the page: every tick at first, then each meal, to the end. Lists the first move of each panel. */
async function movesOfPanels(game, lastTick) {
  const boxes = () =>
    Object.fromEntries(
      [...game.shadowRoot.querySelectorAll('[part]')].map((panel) => {
        const { x, y, width, height } = panel.getBoundingClientRect();
        return [panel.part.value, [x, y, width, height].map(Math.round).join()];
      }),
    );
  const first = boxes();
  const moved = {};
  let hasEaten;
  game.addEventListener('snake-eat', () => {
    hasEaten = true;
  });
  game.play();
  for (let isOver = false; !isOver;) {
    hasEaten = false;
    game.step();
    isOver = !game.playing || game.currentTick === lastTick;
    if (!isOver && !hasEaten && game.currentTick > 40) continue;
    await new Promise((resolve) => setTimeout(resolve));
    for (const [name, box] of Object.entries(boxes())) {
      if (box !== first[name]) moved[name] ??= `${first[name]} became ${box} at tick ${game.currentTick}`;
    }
  }
  return { moved, panels: Object.keys(first).length, ticks: game.currentTick };
}

const PRESETS = ['classroom', 'digits', 'arcade', 'turbo', 'worm'];

describe('the layout', () => {
  it.each(['', 'seed="7" pilot="greedy" tick="300"'])('fits 1280×720 with [%s]', async (attributes) => {
    expect(await overflowOf(await openGame(attributes, 1280))).toEqual({ across: 0, down: 0 });
  });

  const widestPresets = sample(PRESETS, (preset) => ['classroom', 'digits'].includes(preset));
  it.each(widestPresets)('has no sideways scroll at 320 px in %s', async (preset) => {
    const page = await openGame(`preset="${preset}" seed="7" pilot="greedy"`, 320, 568);
    for (const tick of [0, 300]) {
      await page.locator('snake-game').evaluate((game, ticks) => game.step(ticks), tick);
      expect((await overflowOf(page)).across).toBe(0);
    }
  });

  const games = [
    ['pilot="cycle"', Infinity],
    ['pilot="greedy" capacity="5"', Infinity],
    ...PRESETS.slice(1).map((preset) => [`pilot="greedy" preset="${preset}"`, 500]),
  ];
  /** A width, and a word of the game that stands for the others there. */
  const widths = [
    [1280, 'capacity'],
    [768, 'turbo'],
    [360, 'cycle'],
  ];
  describe.each(widths)('at %i px', (width, word) => {
    const chosen = sample(games, ([attributes]) => attributes.includes(word));
    it.each(chosen)('keeps every panel still through a game with %s', async (attributes, lastTick) => {
      const page = await openGame(`seed="7" tick-ms="60000" ${attributes}`, width);
      const { moved, panels, ticks } = await page.locator('snake-game').evaluate(movesOfPanels, lastTick);
      expect(moved, JSON.stringify(moved)).toEqual({});
      expect(panels).toBeGreaterThanOrEqual(6);
      expect(ticks).toBeGreaterThan(100);
    });
  });
});

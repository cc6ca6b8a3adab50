// The figures in full screen.
import { describe, expect, it } from 'vitest';
import { button, isInView, opener } from '../support/figures.js';
import { drawn, snapshotOf, STILL } from '../support/host.js';
import { everyThird } from '../support/matrix.js';
import { useBrowser } from '../support/pages.js';
import { faultsOfText } from '../support/text-faults.js';

const open = useBrowser();
const openPage = opener(open);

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

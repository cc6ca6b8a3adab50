import { expect, it } from 'vitest';
import { drawn, SCRIPT, site } from '../support/host.js';
import { everyThird, isFullMatrix } from '../support/matrix.js';
import { useBrowser } from '../support/pages.js';
import { faultsOfText } from '../support/text-faults.js';

const open = useBrowser();

const STRIDE = isFullMatrix ? 40 : 160;
const SWEEP = Array.from({ length: 1600 / STRIDE + 1 }, (_, place) => 320 + place * STRIDE);
/** With the page's margins, the widths on each side of a change of layout. */
const WIDTHS = [...SWEEP, 360, 775, 776, 1165, 1166];

const EVERY_PANEL = 'panels="screen controls narration queue deck grid code cost"';
const LONG_NAMES = 'pointers="headPointer tailPointer"';
const game = (attributes) => `<snake-game seed="7" pilot="greedy" ${attributes}></snake-game>`;
const queue = (attributes) => `<queue-visualizer ${attributes}></queue-visualizer>`;

const FIGURES = {
  'the default game': game('tick="22"'),
  'every panel, in Russian': game(`tick="120" lang="ru" ${EVERY_PANEL}`),
  'long names in a game, in Polish': game(`tick="12" lang="pl" ${LONG_NAMES}`),
  'a pointer off the end, in Chinese': game('tick="99" bug="no-modulo" lang="zh-Hans"'),
  'a classic program': game('preset="turbo" tick="300" lang="ru"'),
  'a shifted array': game('structure="shift" tick="60" lang="pl"'),
  'the deck and the grid of a classic program': game('preset="digits" tick="90" lang="ru" panels="deck grid controls"'),
  'long items and names': queue(`${LONG_NAMES} ops="+Alexandra +3.14159 - +队列里的元素 +${'W'.repeat(5000)}"`),
  'long names at one slot': queue(`${LONG_NAMES} capacity="32" lang="ru"`),
  'long names at the two ends': queue(`${LONG_NAMES} capacity="12" ops="${'+A '.repeat(11)}"`),
  'a queue of 65,536': queue('capacity="65536" ops="+A +B -"'),
  'an array to bend': queue('capacity="12" ops="+A +B -" show="bend pointers values stale buttons save"'),
};

async function faultsAt(page, width) {
  await page.setViewportSize({ width, height: 800 });
  await drawn(page);
  const figure = page.locator('body > :last-child');
  const faults = await figure.evaluate(faultsOfText);
  // On a phone, the other structures are behind tabs.
  const tabs = await figure.locator('.tabs button').filter({ visible: true }).all();
  for (const tab of [...tabs.slice(1), ...tabs.slice(0, 1)]) {
    await tab.dispatchEvent('click');
    await drawn(page);
    faults.push(...(await figure.evaluate(faultsOfText)));
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [...new Set(faults), ...(overflow > 0 ? ['the page scrolls sideways'] : [])].map(
    (fault) => `${width} px: ${fault}`,
  );
}

it.each(everyThird(Object.entries(FIGURES)))(
  'no text of %s is cut or collides, from 320 to 1920 px',
  { timeout: 120_000 },
  async (_, markup) => {
    const { page, problems } = await open(await site(SCRIPT + markup));
    const faults = [];
    for (const width of WIDTHS) faults.push(...(await faultsAt(page, width)));
    expect([...faults, ...problems]).toEqual([]);
  },
);

it('the sweep does find a value that is too long for its slot, and labels that collide', async () => {
  const { page } = await open(await site(SCRIPT + queue('ops="+A"')));
  await drawn(page);
  await page
    .locator('.array .value')
    .first()
    .evaluate((text) => text.append('A'.repeat(12)));
  await page
    .locator('.array .name')
    .first()
    .evaluate((text) => text.append('k'.repeat(16)));
  const faults = await page.locator('queue-visualizer').evaluate(faultsOfText);
  expect(faults).toEqual(
    expect.arrayContaining([expect.stringMatching(/^outside its slot/), expect.stringMatching(/ over /)]),
  );
});

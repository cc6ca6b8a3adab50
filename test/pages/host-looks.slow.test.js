import { describe, expect, it } from 'vitest';
import { drawn, pictureOf, pixelsOf, SCRIPT, site, snapshotOf, STILL } from '../support/host.js';
import { everyThird } from '../support/matrix.js';
import { useBrowser } from '../support/pages.js';

const open = useBrowser();
const GAME = `<snake-game ${STILL} pilot="greedy" tick="40"></snake-game>`;
/** A loop among resize observers is reported to this listener alone. */
const REPORT = '<script>addEventListener("error", (event) => console.error(event.message))</script>';

async function openPage(markup, options) {
  const opened = await open(await site(REPORT + SCRIPT + markup), options);
  await drawn(opened.page);
  return { ...opened, game: opened.page.locator('snake-game') };
}

describe('the widget looks the same', () => {
  const PLACE = `<style>html, body, snake-game { margin: 0 !important; padding: 0 !important; border: 0 !important }
    html, body { background: #fff !important }</style>`;
  let plain;

  const hosts = [
    [
      'under rules for everything',
      `<style>*, ::before, ::after {
      font: italic 900 31px/3 cursive !important; color: red !important; letter-spacing: 4px !important;
      text-transform: uppercase !important; text-align: right !important; text-indent: 2em !important;
      white-space: pre !important; word-break: break-all !important; text-shadow: 1px 1px red !important;
      box-sizing: content-box !important; fill: red !important; stroke: red !important; color-scheme: dark;
      --text: red; --panel: red; --mono: cursive }
      div, p, button, canvas, svg, .row, .panel { display: none !important }</style>${GAME}`,
    ],
    ['with a tiny root font', `<style>html { font-size: 1px }</style>${GAME}`],
    ['right to left', `<html dir="rtl" lang="ar">${GAME}`],
    ['in a flex row', `<body style="display: flex">${GAME}`],
    ['centred in a grid', `<body style="display: grid; place-items: center">${GAME}`],
    ['in a wrapper that shrinks to fit', `<body style="display: flex; justify-content: center"><div>${GAME}</div>`],
    ['in a table', `<table style="border-spacing: 0"><td style="padding: 0">${GAME}</table>`],
    ['after opening its details', `<details><summary hidden></summary>${GAME}</details>`],
    ['after being hidden at first', `<div hidden>${GAME}</div>`],
  ];

  it.each(everyThird(hosts))('%s', async (_, markup) => {
    const viewport = { width: 1000, height: 800 };
    plain ??= await pictureOf((await openPage(PLACE + GAME, { viewport })).game);
    const { page, game, problems } = await openPage(PLACE + markup, { viewport });
    await page.evaluate(() => {
      document.querySelector('details')?.toggleAttribute('open');
      document.querySelector('div[hidden]')?.removeAttribute('hidden');
    });
    await drawn(page);
    expect(await game.boundingBox()).toMatchObject({ width: plain.width });
    const picture = await pictureOf(game);
    expect(picture.height).toBe(plain.height);
    // Smoothed edges may round differently from one page to the next.
    expect(picture.data.filter((value, at) => Math.abs(value - plain.data[at]) > 32).length).toBe(0);
    expect(problems).toEqual([]);
  });
});

it('steers left for left on a right-to-left phone, with no sideways scroll', async () => {
  const markup = `<html dir="rtl"><body style="display: grid; place-items: center"><snake-game ${STILL} moves="D" tick="1">`;
  const { page, game } = await openPage(markup, { viewport: { width: 320, height: 568 }, hasTouch: true });
  const [left, right] = ['left', 'right'].map((name) => page.getByRole('button', { name, exact: true }));
  expect((await left.boundingBox()).x).toBeLessThan((await right.boundingBox()).x);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const { x, y } = (await snapshotOf(game)).body.at(-1);
  await left.tap();
  await game.evaluate((element) => element.step());
  expect((await snapshotOf(game)).body.at(-1)).toEqual({ x: x - 1, y });
});

it.each([
  ['paused', true],
  ['playing', false],
])('lets a finger scroll the page only while paused: %s', async (state, scrolls) => {
  const { page, game } = await openPage(GAME, { viewport: { width: 320, height: 568 }, hasTouch: true });
  if (state === 'playing') await game.evaluate((element) => element.play());
  await drawn(page);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...heights) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: heights.map((y) => ({ x: 160, y })) });
  await touch('touchStart', 150);
  for (const y of [120, 90, 60, 30]) await touch('touchMove', y);
  await touch('touchEnd');
  await drawn(page);
  expect(await game.evaluate(({ playing }) => ({ playing, scrolls: scrollY > 0 }))).toEqual({
    playing: !scrolls,
    scrolls,
  });
});

it('repaints in whole device pixels after zooming', async () => {
  const { page } = await openPage('<console-screen style="width: 500px"></console-screen>');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 640,
    height: 360,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(() => page.locator('canvas').evaluate((canvas) => canvas.width / canvas.offsetWidth)).toBe(2);
});

it('is resized with no complaint from its observers', async () => {
  const alone = '<console-screen></console-screen><queue-visualizer capacity="12"></queue-visualizer>';
  const { page, problems } = await openPage(GAME + alone);
  for (const width of [320, 470, 790, 1400, 400]) {
    await page.setViewportSize({ width, height: 700 });
    await drawn(page);
  }
  expect(problems).toEqual([]);
});

it('is first drawn with no complaint from an observer of the page’s own', async () => {
  const watch = '<script>new ResizeObserver(() => {}).observe(document.documentElement)</script>';
  const { problems } = await openPage(`${GAME}<queue-visualizer></queue-visualizer>${watch}`);
  expect(problems).toEqual([]);
});

describe.each(everyThird([1.1, 1.25, 1.5]))('at a pixel ratio of %f', (deviceScaleFactor) => {
  it('draws full blocks with no seam and no blur', async () => {
    const screen = '<console-screen cols="37" rows="11" style="margin: 3.3px; width: 701.7px"></console-screen>';
    const { page } = await openPage(screen, { deviceScaleFactor, viewport: { width: 800, height: 500 } });
    await page.locator('console-screen').evaluate((element) => {
      for (let cell = 0; cell < 37 * 11; cell++)
        element.put(cell % 37, Math.floor(cell / 37), '█', cell % 2 ? 0x4a : 0x49);
    });
    await drawn(page);
    const picture = await pictureOf(page);
    const middle = Math.round(200 * deviceScaleFactor) * picture.width;
    const row = pixelsOf(picture).slice(middle, middle + picture.width);
    const isBlock = (pixel) => pixel === 0x55ff55 || pixel === 0x5555ff;
    const widths = [];
    for (let x = row.findIndex(isBlock); x <= row.findLastIndex(isBlock); x++) {
      if (row[x] === row[x - 1]) widths[widths.length - 1]++;
      else widths.push(1);
    }
    expect(widths).toHaveLength(37);
    expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
  });
});

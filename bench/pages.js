// How long a pupil with bad Wi-Fi and a slow computer waits until a page can be used.
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSite, interleave, ratio, root } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';
import { HEAD, serve } from './serve.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const NETWORK = { offline: false, latency: 100, downloadThroughput: 2e6 / 8, uploadThroughput: 1e6 / 8 };
const CPU_SLOWDOWN = 4;
/** A page has settled once it has fetched nothing, and had no long task, for this long. */
const QUIET_MS = 1500;

const LONG_GAME = 'v=2&seed=7&cols=80&rows=50&pilot=cycle&tick=20000';
const OTHER_PAGES = {
  'the first page': 'index.html',
  'lesson 1': '1-grid.html',
  'lesson 2, which has a race': '2-moving.html',
  'lesson 3 in Russian': 'ru/3-circular-queue.html',
  'lesson 6': '6-fair-shuffle.html',
  'lesson 9': '9-the-whole-game.html',
  'a worksheet': '3-circular-queue-worksheet.html',
  'the builder': 'builder.html',
  'a link to tick 20,000': `index.html#${LONG_GAME}`,
};

/** Runs in the page, before its scripts. The first figure is ready in the frame after it has something to show. */
function watchPage() {
  const FIGURES = 'queue-visualizer, snake-game, shuffle-bias, console-program, snake-quiz';
  const linkedTick = Number(new URLSearchParams(location.hash).get('tick'));
  const isDrawn = (figure) => figure?.shadowRoot?.querySelector('.root') && (figure.currentTick ?? 0) >= linkedTick;
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
  window.ready = (async () => {
    while (!isDrawn(document.querySelector(FIGURES))) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  })();
}

/** Runs in the page. */
function lastActivity() {
  const ends = [...window.longTasks, ...performance.getEntriesByType('resource')].map(
    (each) => each.startTime + each.duration,
  );
  return document.readyState === 'complete' ? performance.now() - Math.max(...ends) : 0;
}

/** Each visit has a browser profile of its own, so neither files nor compiled code are cached. */
const slowVisit = (browser, origin, path) => async () => {
  const page = await browser.newPage(PHONE);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  // A blank page of the same origin starts the process, which is the browser's cost and not the page's.
  await page.goto(`${origin}/blank`);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchPage);

  await page.goto(`${origin}/site/${path}`, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.ready);
  while ((await page.evaluate(lastActivity)) < QUIET_MS) await sleep(QUIET_MS / 3);
  const cost = await page.evaluate((readyAt) => {
    const files = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
    const bytes = files.reduce((sum, file) => sum + (file.responseEnd < readyAt ? file.transferSize : 0), 0);
    return { kB: bytes / 1000, longestTask: Math.max(0, ...window.longTasks.map(({ duration }) => duration)) };
  }, ms);
  await page.close();
  if (errors.length > 0) throw new Error(`${path} threw: ${errors.join('; ')}`);
  return { ms, ...cost };
};

async function compareVisits(browser, path, rounds) {
  const servers = await Promise.all([releaseFolder(), root].map((folder) => serve(folder, { '/blank': HEAD })));
  const [released, ours] = servers.map(({ origin }) => slowVisit(browser, origin, path));
  return interleave({ released, ours }, rounds).finally(() => servers.forEach(({ close }) => close()));
}

export async function benchLesson(browser) {
  buildSite();
  const { released, ours } = await compareVisits(browser, '3-circular-queue.html');
  return [
    ratio(`Lesson 3 until its first figure, ${RELEASE} ÷ ours`, released.ms, ours.ms, { atLeast: 3 }),
    {
      name: 'Its longest task, ms',
      value: ours.longestTask,
      atMost: 200,
      detail: `${released.longestTask} in ${RELEASE}`,
    },
    { name: 'Fetched by then, kB', value: ours.kB, detail: `${released.kB} in ${RELEASE}` },
  ];
}

export async function benchPages(browser) {
  buildSite();
  const figures = [];
  for (const [name, path] of Object.entries(OTHER_PAGES)) {
    const { released, ours } = await compareVisits(browser, path, 3);
    const figure = ratio(`Opening ${name}, ${RELEASE} ÷ ours`, released.ms, ours.ms);
    figures.push({
      ...figure,
      detail: `${figure.detail}; longest task ${released.longestTask} and ${ours.longestTask} ms`,
    });
  }
  return figures;
}

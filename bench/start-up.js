// What a page costs the main thread, from the navigation until it is drawn and idle.
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSite, cpuClock, interleave, ratio, root, viewport } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';
import { HEAD, serve } from './serve.js';

const LESSON = '/site/3-circular-queue.html';
/** A page is idle once it has used less than IDLE_CPU_MS during IDLE_WAIT_MS. Reading the clock costs a little too. */
const IDLE_WAIT_MS = 150;
const IDLE_CPU_MS = 2;
const MAX_WAITS = 100;

const pageWithOneGame = (script) => `${HEAD}<script src="/dist/${script}"></script><snake-game></snake-game>`;
const PAGES = {
  '/blank': HEAD,
  '/game': pageWithOneGame('snake-game.js'),
  '/teaching': pageWithOneGame('snake-teaching.js'),
};

/** The clock's reading at the moment when the page fell idle. */
async function readWhenIdle(cpuMs) {
  let reading = await cpuMs();
  for (let wait = 0; wait < MAX_WAITS; wait++) {
    await sleep(IDLE_WAIT_MS);
    const later = await cpuMs();
    if (later - reading < IDLE_CPU_MS) return reading;
    reading = later;
  }
  throw new Error('The page never fell idle');
}

/** A page that fails to start would be the fastest of all. */
function showsAGame() {
  const game = document.querySelector('snake-game');
  return game?.error === null && game.offsetHeight > 100;
}

/** Each visit has a browser profile of its own, so neither files nor compiled code are cached. */
const coldVisit = (browser, origin, path) => async () => {
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  // A blank page of the same origin starts the process, which is the browser's cost and not the page's.
  await page.goto(`${origin}/blank`);
  const cpuMs = await cpuClock(page, 'ThreadTime');
  const before = await cpuMs();
  await page.goto(origin + path);
  const after = await readWhenIdle(cpuMs);

  if (errors.length > 0) throw new Error(`${path} threw: ${errors.join('; ')}`);
  if (!(await page.evaluate(showsAGame))) throw new Error(`${path} shows no game`);
  await page.close();
  return after - before;
};

/** Times cold visits, each given as [checkout, path]. */
async function timeVisits(browser, visits) {
  const servers = [];
  const contenders = {};
  try {
    for (const [name, [checkout, path]] of Object.entries(visits)) {
      const server = await serve(checkout, PAGES);
      servers.push(server);
      contenders[name] = coldVisit(browser, server.origin, path);
    }
    return await interleave(contenders);
  } finally {
    for (const server of servers) server.close();
  }
}

export async function benchStartUp(browser) {
  const { released, ours, teaching } = await timeVisits(browser, {
    released: [releaseFolder(), '/game'],
    ours: [root, '/game'],
    teaching: [root, '/teaching'],
  });
  return [
    ratio(`Start-up of one game, ${RELEASE} ÷ ours`, released, ours, { atLeast: 1.6 }),
    ratio('Start-up of one game and no lab, snake-teaching.js ÷ snake-game.js', teaching, ours),
  ];
}

export async function benchLesson(browser) {
  buildSite();
  const { released, ours } = await timeVisits(browser, { released: [releaseFolder(), LESSON], ours: [root, LESSON] });
  return [ratio(`Start-up of lesson 3, ${RELEASE} ÷ ours`, released, ours, { atLeast: 2 })];
}

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROUNDS = 7;

export const root = join(import.meta.dirname, '..');
export const viewport = { width: 1280, height: 900 };

export function buildSite() {
  execFileSync(process.execPath, [join(root, 'scripts/build-lessons.js')]);
}

/** Of numbers; or of objects, key by key. */
function median(samples) {
  if (typeof samples[0] === 'number') return samples.toSorted((a, b) => a - b)[samples.length >> 1];
  return Object.fromEntries(Object.keys(samples[0]).map((key) => [key, median(samples.map((each) => each[key]))]));
}

/** Runs the contenders in turn, round after round, so that a noisy machine treats them alike. */
export async function interleave(contenders, rounds = ROUNDS) {
  const samples = Object.keys(contenders).map(() => []);
  // The first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const [place, measure] of Object.values(contenders).entries()) samples[place].push(await measure());
  }
  return Object.fromEntries(Object.keys(contenders).map((name, place) => [name, median(samples[place].slice(1))]));
}

/** A line of the report: one time divided by another, with both in its detail. */
export const ratio = (name, aboveMs, belowMs, target = {}) => ({
  name,
  value: aboveMs / belowMs,
  detail: `${aboveMs.toFixed(2)} ms ÷ ${belowMs.toFixed(2)} ms`,
  ...target,
});

export const gameScriptIn = (checkout) => join(checkout, 'dist/snake-game.js');

/** A blank page that has loaded one script. */
export async function openPage(browser, script = gameScriptIn(root)) {
  const page = await browser.newPage({ viewport });
  await page.setContent('<!doctype html><body>');
  await page.addScriptTag({ path: script });
  return page;
}

/**
 * Returns a function that reads one of Chromium's counts of the main thread's CPU time, in milliseconds.
 * `TaskDuration` is this document's script, style, layout and paint. `ThreadTime` runs on through a navigation.
 */
export async function cpuClock(page, metric = 'TaskDuration') {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === metric).value * 1000;
  };
}

/** Returns a function that calls the page's `work[name]` once a frame, and gives the CPU time of one frame. */
export async function frameTimer(page) {
  const cpuMs = await cpuClock(page);

  return async (name, frames) => {
    const before = await cpuMs();
    await page.evaluate(
      async ([name, frames]) => {
        for (let frame = 0; frame < frames; frame++) {
          window.work[name]();
          await new Promise(requestAnimationFrame);
        }
        await new Promise(requestAnimationFrame);
      },
      [name, frames],
    );
    return ((await cpuMs()) - before) / frames;
  };
}

/** What the browser's page processes hold, workers and compiled code included. Only Linux tells. */
export async function residentMegabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const kilobytesOf = ({ id }) => Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  return process.platform === 'linux' ? renderers.map(kilobytesOf).reduce((sum, size) => sum + size) / 1024 : NaN;
}

import { join } from 'node:path';

const ROUNDS = 7;

export const root = join(import.meta.dirname, '..');
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the contenders in turn, round after round, so that a noisy machine treats them alike. */
export async function interleave(contenders) {
  const samples = Object.keys(contenders).map(() => []);
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [place, measure] of Object.values(contenders).entries()) samples[place].push(await measure());
  }
  return Object.fromEntries(Object.keys(contenders).map((name, place) => [name, median(samples[place].slice(1))]));
}

export async function openPage(browser, script = 'dist/snake-game.js') {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.setContent('<!doctype html><body>');
  await page.addScriptTag({ path: join(root, script) });
  return page;
}

/**
 * Returns a function that calls the page's `work[name]` once a frame, and gives the main thread's CPU time for one
 * frame in milliseconds: script, style, layout and paint.
 */
export async function frameTimer(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;

  return async (name, frames) => {
    const before = await busySeconds();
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
    return (((await busySeconds()) - before) * 1000) / frames;
  };
}

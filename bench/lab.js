// How long a pupil waits after pressing Run, by the clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { rightCode } from '../test/fixtures/lab/all.js';
import { interleave, ratio, root, viewport } from './measure.js';
import { HEAD, serve } from './serve.js';

const LAB = `${HEAD}<script src="/dist/snake-teaching.js"></script><snake-lab code-language="python"></snake-lab>`;
/** The shortest time in which a pupil reads a verdict and changes something. */
const THINKING_MS = 3000;
const HALF_A_SECOND = { atMost: 500 };

/** Runs in the page. Code with no class gets its verdict as soon as it has started. */
async function timeRun([value, isRight]) {
  const lab = Object.assign(document.querySelector('snake-lab'), { value });
  const start = performance.now();
  const { ok, message } = await lab.run();
  if (isRight ? !ok : !message.includes('no class')) throw new Error(message);
  return performance.now() - start;
}

export async function benchLab(browser) {
  const { origin, close } = await serve(root, { '/lab': LAB });
  let page;
  const start = () => page.evaluate(timeRun, ['pass', false]);
  const afterThinking = (act) => () => sleep(THINKING_MS).then(act);

  // They share a page, so their order is the pupil's.
  const times = await interleave({
    async first() {
      await page?.close();
      page = await browser.newPage({ viewport });
      await page.goto(`${origin}/lab`);
      return start();
    },
    second: afterThinking(start),
    atOnce: start,
    whole: afterThinking(() => page.evaluate(timeRun, [rightCode('queue', 'python'), true])),
  }).finally(close);

  return [
    { name: 'Python, a second run starts, ms', value: times.second, ...HALF_A_SECOND },
    { name: 'Python, a run straight after another starts, ms', value: times.atOnce, ...HALF_A_SECOND },
    ratio('Python, the first run ever ÷ a second', times.first, times.second),
    ratio('Python, all the tests of a queue ÷ a start', times.whole, times.second),
  ];
}

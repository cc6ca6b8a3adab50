// A page's first run of Python and of C++, once the browser has kept their files. Times are by the clock.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { rightCode } from '../test/fixtures/lab/all.js';
import { chromiumOptions } from '../test/support/find-browser.js';
import { interleave, ratio, root } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';
import { HEAD, serve } from './serve.js';

const ROUNDS = 5;
/** Long enough to store what a run has made. */
const READING_MS = 1000;

const pageWith = (markup) => `${HEAD}<script src="/dist/snake-teaching.js"></script>${markup}`;
const PAGES = {
  '/python': pageWith('<snake-lab code-language="python"></snake-lab>'),
  '/cpp-lab': pageWith('<snake-lab code-language="cpp"></snake-lab>'),
  '/cpp': pageWith('<console-program></console-program>'),
};
const EXAMPLE = readFileSync(join(root, 'src/site/pages/snake.cpp'), 'utf8');

/** Runs in the page. Code with no class gets its verdict as soon as it has started. */
async function timeRun(properties) {
  const element = Object.assign(document.querySelector('snake-lab, console-program'), properties);
  const start = performance.now();
  const { ok, message } = await element.run();
  if (!ok && !message.includes('no class')) throw new Error(message);
  return performance.now() - start;
}

/** No two visits run the same text. */
const RUNS = [
  ['Python', '/python', (visit) => ({ value: `visit = ${visit}` }), { atLeast: 3 }],
  ['C++', '/cpp', (visit) => ({ files: { 'main.cpp': `${EXAMPLE}\nint visit = ${visit};` } }), { atLeast: 3 }],
  [
    'Python, with all the tests of a queue',
    '/python',
    (visit) => ({ value: `${rightCode('queue', 'python')}\n# ${visit}` }),
  ],
  [
    'C++, with all the tests of a queue',
    '/cpp-lab',
    (visit) => ({ value: `${rightCode('queue', 'cpp')}\n// ${visit}` }),
  ],
];

export async function benchFirstRun() {
  // A profile on disk, as a pupil has. A private window keeps its databases in memory.
  const profile = mkdtempSync(join(tmpdir(), 'snake-profile-'));
  const context = await chromium.launchPersistentContext(profile, chromiumOptions());
  const servers = await Promise.all([releaseFolder(), root].map((folder) => serve(folder, PAGES)));
  let visits = 0;
  const figures = [];
  try {
    for (const [name, path, propertiesFor, target] of RUNS) {
      const [released, ours] = servers.map(({ origin }) => async () => {
        const page = await context.newPage();
        await page.goto(origin + path);
        const ms = await page.evaluate(timeRun, propertiesFor(visits++));
        await sleep(READING_MS);
        await page.close();
        return ms;
      });
      const times = await interleave({ released, ours }, ROUNDS);
      figures.push(ratio(`A page's first run of ${name}, ${RELEASE} ÷ ours`, times.released, times.ours, target));
    }
  } finally {
    await context.close();
    for (const { close } of servers) close();
    rmSync(profile, { recursive: true });
  }
  return figures;
}

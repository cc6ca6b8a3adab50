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
const EXAMPLE = readFileSync(join(root, 'src/site/pages/examples/snake.cpp'), 'utf8');

/** Runs in the page. Code with no class gets its verdict as soon as it has started. */
async function timeRun(properties) {
  const element = Object.assign(document.querySelector('snake-lab, console-program'), properties);
  const start = performance.now();
  const { ok, message } = await element.run();
  if (!ok && !message.includes('no class')) throw new Error(message);
  return performance.now() - start;
}

const asSet = () => ({ files: { 'main.cpp': EXAMPLE } });
const changed = (visit) => ({ files: { 'main.cpp': `${EXAMPLE}\nint visit = ${visit};` } });
const THREE_TIMES = { atLeast: 3 };

/** Run is pressed as soon as the page has loaded, unless the pupil first spends some time in the editor. */
const RUNS = [
  { name: 'Python', path: '/python', given: (visit) => ({ value: `visit = ${visit}` }), target: THREE_TIMES },
  { name: 'C++, the page’s own program', path: '/cpp', given: asSet, target: THREE_TIMES },
  { name: 'C++, after a second of editing', path: '/cpp', given: changed, editingMs: 1000, target: THREE_TIMES },
  { name: 'C++, a new program at once', path: '/cpp', given: changed, target: THREE_TIMES },
  {
    name: 'Python, with all the tests of a queue',
    path: '/python',
    given: () => ({ value: rightCode('queue', 'python') }),
  },
  { name: 'C++, with all the tests of a queue', path: '/cpp-lab', given: () => ({ value: rightCode('queue', 'cpp') }) },
];

export async function benchFirstRun() {
  // A profile on disk, as a pupil has. A private window keeps its databases in memory.
  const profile = mkdtempSync(join(tmpdir(), 'snake-profile-'));
  const context = await chromium.launchPersistentContext(profile, chromiumOptions());
  const servers = await Promise.all([releaseFolder(), root].map((folder) => serve(folder, PAGES)));
  let visits = 0;
  const figures = [];
  try {
    for (const { name, path, given, editingMs, target } of RUNS) {
      const [released, ours] = servers.map(({ origin }) => async () => {
        const page = await context.newPage();
        await page.goto(origin + path);
        if (editingMs)
          await page
            .locator('.cm-content')
            .click()
            .then(() => sleep(editingMs));
        const ms = await page.evaluate(timeRun, given(visits++));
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

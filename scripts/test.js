// Usage: node scripts/test.js [suite [part of a file name ...] [--runner-option=value ...]]
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isFullMatrix } from '../test/support/matrix.js';
import { ensureChromium } from './test/install-chromium.js';
import { runSuite, SUITES } from './test/suites.js';
import { reportTimes } from './test/times.js';

/** The longest come first, so that neither core is left with one at the end. */
const QUICK_SUITES = ['pages', 'elements', 'stories', 'unit'];
const FULL_SUITES = ['pages', 'firefox', 'webkit', 'elements', 'stories', 'unit'];
/** A browser test often waits, and would leave a core idle. */
const SUITES_AT_ONCE = 2;

function build() {
  if (spawnSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' }).status === 0) return;
  console.log('The build failed.\n0 passed, 1 failed');
  process.exit(1);
}

async function runSuites(names, args) {
  const waiting = [...names];
  const results = [];
  async function takeTurns() {
    while (waiting.length > 0) results.push(await runSuite(waiting.shift(), args, names.length > 1));
  }
  await Promise.all(Array.from({ length: SUITES_AT_ONCE }, takeTurns));
  return results;
}

process.chdir(join(import.meta.dirname, '..'));
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(SUITES, chosen)) {
  throw new Error(`There is no suite "${chosen}". Choose from ${Object.keys(SUITES).join(', ')}.`);
}

if (chosen !== 'unit') {
  ensureChromium();
  build();
}

// Such files run in the full matrix, and when their suite is asked for by name.
if (!chosen && !isFullMatrix) process.env.SKIPS_SLOW_TESTS = 'true';

const usualSuites = isFullMatrix ? FULL_SUITES : QUICK_SUITES;
const results = await runSuites(chosen ? [chosen] : usualSuites, args);
const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
const failing = results.filter(({ failed }) => failed > 0).map(({ name }) => name);

reportTimes(results.flatMap(({ files }) => files));
if (failing.length > 0) console.log(`\nFailing suites: ${failing.join(', ')}`);
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = failing.length > 0 ? 1 : 0;

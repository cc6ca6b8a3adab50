// Usage: node scripts/test.js [suite [part of a file name ...] [--runner-option=value ...]]
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isFullMatrix } from '../test/support/matrix.js';
import { ensureChromium } from './test/install-chromium.js';
import { runSuite, SUITES } from './test/suites.js';
import { reportTimes } from './test/times.js';

const SUITES_ON_SOURCE = ['unit', 'elements'];

/** Lanes run side by side, and the suites of a lane in turn. A browser test often waits, and leaves a core idle. */
function lanesFor(chosen) {
  if (chosen) return [[chosen]];
  // Firefox and WebKit are slow enough without a rival.
  if (isFullMatrix) return [['unit', 'pages', 'stories', 'elements']];
  return [['pages'], ['elements', 'stories', 'unit']];
}

function build() {
  if (spawnSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' }).status === 0) return;
  console.log('The build failed.\n0 passed, 1 failed');
  process.exit(1);
}

async function runLanes(lanes, args) {
  const results = [];
  async function runLane(names) {
    for (const name of names) results.push(await runSuite(name, args, lanes.length > 1));
  }
  await Promise.all(lanes.map(runLane));
  return results;
}

process.chdir(join(import.meta.dirname, '..'));
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(SUITES, chosen)) {
  throw new Error(`There is no suite "${chosen}". Choose from ${Object.keys(SUITES).join(', ')}.`);
}

if (chosen !== 'unit') ensureChromium();
if (!SUITES_ON_SOURCE.includes(chosen)) build();

const results = await runLanes(lanesFor(chosen), args);
const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
const failing = results.filter(({ failed }) => failed > 0).map(({ name }) => name);

reportTimes(results.flatMap(({ files }) => files));
if (failing.length > 0) console.log(`\nFailing suites: ${failing.join(', ')}`);
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = failing.length > 0 ? 1 : 0;

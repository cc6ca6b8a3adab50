// Measures every speed target in one run. A miss is reported, not failed: only the size budget gates CI.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { chromium } from 'playwright';
import { chromiumOptions } from '../test/support/find-browser.js';
import { benchClass } from './class.js';
import { benchFirstRun } from './first-run.js';
import { benchIdle } from './idle.js';
import { benchLab } from './lab.js';
import { benchList } from './list.js';
import { root } from './measure.js';
import { benchMotion } from './motion.js';
import { benchLesson, benchPages } from './pages.js';
import { benchPlay } from './play.js';
import { benchProgram } from './program.js';
import { benchPython } from './python.js';
import { benchScreen } from './screen.js';
import { benchSeek } from './seek.js';
import { benchStepping } from './stepping.js';
import { benchWidget } from './widget.js';

const BENCHMARKS = {
  lesson: benchLesson,
  pages: benchPages,
  play: benchPlay,
  motion: benchMotion,
  screen: benchScreen,
  widget: benchWidget,
  list: benchList,
  seek: benchSeek,
  idle: benchIdle,
  'first-run': benchFirstRun,
  class: benchClass,
  lab: benchLab,
  program: benchProgram,
  stepping: benchStepping,
  python: benchPython,
};

/** A figure with no target gets no verdict. */
function judge({ value, atLeast, atMost }) {
  const verdict = (isMet) => (isMet ? 'met' : 'MISSED');
  if (atLeast !== undefined) return { verdict: verdict(value >= atLeast), target: `at least ${atLeast}` };
  if (atMost !== undefined) return { verdict: verdict(value <= atMost), target: `at most ${atMost}` };
  return { verdict: '', target: 'no target' };
}

function report(figure) {
  const { verdict, target } = judge(figure);
  const line = `${verdict.padEnd(6)} ${figure.name}: ${Number(figure.value.toFixed(2))} (${target})`;
  console.log(figure.detail ? `${line}; ${figure.detail}` : line);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = chosen.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`No benchmark is called ${unknown}. Use any of ${Object.keys(BENCHMARKS).join(', ')}.`);

const browser = await chromium.launch(chromiumOptions());
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.versions.node}`);
try {
  for (const name of chosen) {
    for (const figure of await BENCHMARKS[name](browser)) report(figure);
    // A page left open would take time from the next group.
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
}
if (process.argv.length === 2)
  process.exitCode = spawnSync('npm run --silent size', { cwd: root, stdio: 'inherit', shell: true }).status;

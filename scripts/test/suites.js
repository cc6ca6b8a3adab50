import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';

const vitest = (project) => (args, report) => ({
  program: 'node_modules/vitest/vitest.mjs',
  args: ['run', '--reporter=default', '--reporter=json', `--outputFile=${report}`, ...args],
  env: { TEST_PROJECT: project },
});

/** With no word to choose files by, it runs those whose path holds `usualFilter`. */
const webTestRunner = (usualFilter, browser) => (args, report) => {
  const filters = args.filter((arg) => !arg.startsWith('-'));
  return {
    program: 'node_modules/@web/test-runner/dist/bin.js',
    args: args.filter((arg) => arg.startsWith('-')),
    env: {
      TEST_REPORT: report,
      TEST_FILTERS: JSON.stringify(filters.length > 0 ? filters : [usualFilter]),
      TEST_BROWSER: browser,
    },
  };
};

/** Each makes its runner's command from the user's arguments and a path for the report. */
export const SUITES = {
  unit: vitest('unit'),
  pages: vitest('pages'),
  stories: vitest('stories'),
  elements: webTestRunner('', 'chromium'),
  firefox: webTestRunner('cross-browser', 'firefox'),
  webkit: webTestRunner('cross-browser', 'webkit'),
  package: vitest('package'),
};

/** With `holdsOutput`, a suite prints only when it has ended, so that two at once do not mix their lines. */
async function execute({ program, args, env }, heading, holdsOutput) {
  const stdio = holdsOutput ? ['ignore', 'pipe', 'pipe'] : 'inherit';
  if (!holdsOutput) console.log(heading);
  const child = spawn(process.execPath, [program, ...args], { stdio, env: { ...process.env, ...env } });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (piece) => output.push(piece));
  const [status, signal] = await once(child, 'close');
  if (holdsOutput) console.log(`${heading}\n${Buffer.concat(output)}`);
  if (signal) console.log(`The runner was ended by ${signal}.`);
  return status === 0;
}

/** Runs one suite, counts its tests and times its files. */
export async function runSuite(name, args, holdsOutput) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-tests-'));
  const report = join(folder, 'report.json');
  const succeeded = await execute(SUITES[name](args, report), `\n== ${name} ==`, holdsOutput);
  const totals = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
  rmSync(folder, { recursive: true });
  const { numPassedTests: passed = 0, numFailedTests: failed = 0, testResults = [] } = totals;
  const files = testResults.map(({ name: path, browser, startTime, endTime }) => ({
    path: relative('.', path),
    browser,
    seconds: (endTime - startTime) / 1000,
  }));
  // A crash, a file that does not load or a run without tests fails no test, but is a failure.
  return { name, files, passed, failed: succeeded && passed > 0 ? failed : Math.max(failed, 1) };
}

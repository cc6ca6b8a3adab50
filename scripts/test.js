// Usage: node scripts/test.js [suite [part of a file name ...] [--runner-option=value ...]]
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './test/install-chromium.js';

function node(args, env) {
  return spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}

const vitest = (project) => (args, report) =>
  node(
    [
      'node_modules/vitest/vitest.mjs',
      'run',
      '--reporter=default',
      '--reporter=json',
      `--outputFile=${report}`,
      ...args,
    ],
    { TEST_PROJECT: project },
  );

function webTestRunner(args, report) {
  const options = args.filter((arg) => arg.startsWith('-'));
  const filters = args.filter((arg) => !arg.startsWith('-'));
  const env = { TEST_REPORT: report, TEST_FILTERS: JSON.stringify(filters.length > 0 ? filters : ['']) };
  return node(['node_modules/@web/test-runner/dist/bin.js', ...options], env);
}

const suites = {
  unit: vitest('unit'),
  pages: vitest('pages'),
  stories: vitest('stories'),
  elements: webTestRunner,
  package: vitest('package'),
};

function runSuite(name, args) {
  console.log(`\n== ${name} ==`);
  const folder = mkdtempSync(join(tmpdir(), 'snake-tests-'));
  const report = join(folder, 'report.json');
  const succeeded = suites[name](args, report);
  const totals = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
  rmSync(folder, { recursive: true });
  const { numPassedTests: passed = 0, numFailedTests: failed = 0 } = totals;
  // A crash, a file that does not load or a run without tests fails no test, but is a failure.
  return { name, passed, failed: succeeded && passed > 0 ? failed : Math.max(failed, 1) };
}

process.chdir(join(import.meta.dirname, '..'));
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(suites, chosen)) {
  throw new Error(`There is no suite "${chosen}". Choose from ${Object.keys(suites).join(', ')}.`);
}

if (chosen !== 'unit') {
  ensureChromium();
  if (!node(['scripts/build.js'])) {
    console.log('The build failed.\n0 passed, 1 failed');
    process.exit(1);
  }
}

const results = (chosen ? [chosen] : ['unit', 'pages', 'stories', 'elements']).map((name) => runSuite(name, args));
const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
const failing = results.filter(({ failed }) => failed > 0).map(({ name }) => name);

if (failing.length > 0) console.log(`\nFailing suites: ${failing.join(', ')}`);
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = failing.length > 0 ? 1 : 0;

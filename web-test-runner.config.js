import { readdirSync } from 'node:fs';
import { defaultReporter } from '@web/test-runner';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { jsonReporter } from './scripts/test/json-reporter.js';
import { freePort, launcher } from './scripts/test/launchers.js';
import { serveDist } from './scripts/test/serve-dist.js';
import { serveSource } from './scripts/test/serve-source.js';
import { witness } from './scripts/test/witness.js';

const { SKIPS_SLOW_TESTS, TEST_BROWSER = 'chromium', TEST_FILTERS = '[""]', TEST_REPORT } = process.env;

// The runner holds back the console, so an error that ends it would never be shown.
process.on('uncaughtExceptionMonitor', (error) => process.stderr.write(`${error?.stack ?? error}\n`));

export default {
  files: readdirSync('test/elements', { recursive: true })
    .map((path) => `test/elements/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.test.js') && JSON.parse(TEST_FILTERS).some((part) => path.includes(part)))
    .filter((path) => !(SKIPS_SLOW_TESTS && path.endsWith('.slow.test.js'))),
  browsers: [await launcher(TEST_BROWSER)],
  // In lower case, the runner takes this name to mean every network interface.
  hostname: 'LOCALHOST',
  port: await freePort(),
  // Real key presses go to the one page that has the focus.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 15_000, forbidOnly: Boolean(process.env.CI) } },
  nodeResolve: true,
  plugins: [
    serveSource(),
    serveDist(),
    witness(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
  ],
  reporters: [defaultReporter({ reportTestProgress: false }), ...(TEST_REPORT ? [jsonReporter(TEST_REPORT)] : [])],
  testRunnerHtml: (testFramework) => `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <title>Element tests</title>
        <link rel="icon" href="data:,">
        <script src="/dist/snake-teaching.js"></script>
      </head>
      <body><script type="module" src="${testFramework}"></script></body>
    </html>`,
};

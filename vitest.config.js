import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { isFullMatrix } from './test/support/matrix.js';

const skipped = process.env.SKIPS_SLOW_TESTS ? ['**/*.slow.test.js'] : [];

const inNode = (name, options) => ({
  extends: './vite.config.js',
  test: { name, include: [`test/${name}/**/*.test.js`], exclude: skipped, ...options },
});
// Each test has a page of its own, so the files may share one copy of Playwright, which is slow to load.
const driveBrowser = {
  isolate: false,
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 10_000 } },
};

async function stories() {
  const { storybookTest } = await import('@storybook/addon-vitest/vitest-plugin');
  const { playwright } = await import('@vitest/browser-playwright');
  const { headlessShellOptions } = await import('./test/support/find-browser.js');
  // The preview takes its first theme from the browser's colour scheme.
  const colorSchemes = isFullMatrix ? ['light', 'dark'] : ['light'];
  const instances = colorSchemes.map((colorScheme) => ({
    browser: 'chromium',
    name: `stories (${colorScheme})`,
    provider: playwright({ launchOptions: headlessShellOptions(), contextOptions: { colorScheme } }),
  }));
  return {
    extends: './vite.config.js',
    plugins: [storybookTest()],
    test: {
      name: 'stories',
      // Storybook shows all its stories in one page, too.
      isolate: false,
      env: { STORYBOOK_AXE: isFullMatrix ? 'every story' : 'first stories' },
      testTimeout: 60_000,
      browser: { enabled: true, headless: true, screenshotFailures: false, provider: playwright(), instances },
    },
  };
}

const projects = {
  unit: () => inNode('unit', { isolate: false, setupFiles: ['test/support/seed-properties.js'], testTimeout: 30_000 }),
  pages: () => inNode('pages', { ...driveBrowser, globalSetup: 'test/support/build-site.js' }),
  // Packing rebuilds dist/, which the other files read.
  package: () => inNode('package', { ...driveBrowser, hookTimeout: 600_000, fileParallelism: false }),
  stories,
};

// Setting up the stories takes seconds, so a run of one suite sets up that project alone.
const names = process.env.TEST_PROJECT ? [process.env.TEST_PROJECT] : ['unit', 'pages', 'stories'];

export default defineConfig({
  test: {
    // By default a core is kept free, which on a machine with two halves the speed.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: await Promise.all(names.map((name) => projects[name]())),
  },
});

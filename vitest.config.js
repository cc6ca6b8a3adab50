import { defineConfig } from 'vitest/config';

const inNode = (name, options) => ({ test: { name, include: [`test/${name}/**/*.test.js`], ...options } });
const driveBrowser = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 10_000 } } };

async function stories() {
  const { storybookTest } = await import('@storybook/addon-vitest/vitest-plugin');
  const { playwright } = await import('@vitest/browser-playwright');
  const { chromiumOptions } = await import('./test/support/find-browser.js');
  // The preview takes its first theme from the browser's colour scheme.
  const instances = ['light', 'dark'].map((colorScheme) => ({
    browser: 'chromium',
    name: `stories (${colorScheme})`,
    provider: playwright({ launchOptions: chromiumOptions(), contextOptions: { colorScheme } }),
  }));
  return {
    extends: './vite.config.js',
    plugins: [storybookTest()],
    test: {
      name: 'stories',
      testTimeout: 60_000,
      browser: { enabled: true, headless: true, screenshotFailures: false, provider: playwright(), instances },
    },
  };
}

const projects = {
  unit: () => inNode('unit', { setupFiles: ['test/support/seed-properties.js'], testTimeout: 30_000 }),
  pages: () => inNode('pages', driveBrowser),
  package: () => inNode('package', { ...driveBrowser, hookTimeout: 600_000 }),
  stories,
};

// Setting up the stories takes seconds, so a run of one suite sets up that project alone.
const names = process.env.TEST_PROJECT ? [process.env.TEST_PROJECT] : ['unit', 'pages', 'stories'];

export default defineConfig({ test: { projects: await Promise.all(names.map((name) => projects[name]())) } });

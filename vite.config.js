import { defineConfig } from 'vite';

// For `npm start` and Storybook. The package is built by scripts/build.js.
export default defineConfig({
  // A dependency that Vite finds late reloads the page, which would cut a story's test short.
  optimizeDeps: { entries: ['index.html', 'src/**/*.ts', 'stories/**/*.ts'] },
});

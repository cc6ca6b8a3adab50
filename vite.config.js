import { defineConfig } from 'vite';

// For `npm start` and Storybook. The package is built by scripts/build.js.
export default defineConfig({
  optimizeDeps: {
    // A dependency that Vite finds late reloads the page, which would cut a story's test short.
    entries: ['index.html', 'src/**/*.ts', 'stories/**/*.ts'],
    // Storybook imports this, and would otherwise get a second copy of Lit with it.
    include: ['lit/directive-helpers.js'],
  },
});

import { defineConfig } from 'vite';

// For Storybook. The package is built by scripts/build.js.
export default defineConfig({
  // Lit is served as it is. Were it pre-bundled, each newly used directive would reload the page in mid-test.
  optimizeDeps: { exclude: ['lit'] },
});

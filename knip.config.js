// Finds files, exports and dependencies that nothing uses.
export default {
  entry: [
    'src/entries/**/*.ts',
    // These are imported as text, with ?script.
    'src/runtimes/**/worker.ts',
    'scripts/*.js',
    // Vite loads this one.
    'scripts/site/builder.js',
    'bench/run.js',
    'test/**/*.test.js',
    '*.config.js',
  ],
};

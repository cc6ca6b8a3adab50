// Finds files, exports and dependencies that nothing uses.
export default {
  entry: [
    'src/entries/**/*.ts',
    // These are imported as text, with ?script.
    'src/**/worker.ts',
    'scripts/*.js',
    // Vite loads this one.
    'scripts/site/builder.js',
    'test/**/*.test.js',
    '*.config.js',
    // The tests take these whole, as tables of programs.
    'test/fixtures/**/*.js',
  ],
  // These are used by path or in generated code, where Knip cannot see them.
  ignoreDependencies: [
    '@arethetypeswrong/cli',
    '@fontsource-variable/inter',
    '@messageformat/runtime',
    'axe-core',
    'publint',
    'react',
    'react-dom',
    'reveal.js',
    'rot-js',
    'vue-tsc',
    'webdriverio',
  ],
  ignoreBinaries: ['pandoc', 'pdftotext'],
};

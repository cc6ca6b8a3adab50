import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { scriptTargets } from './scripts/build/browser-floor.js';
import { classicChunks } from './scripts/build/classic-chunks.js';
import { minifyLiterals } from './scripts/build/minify-literals.js';
import { moduleNotices } from './scripts/build/module-notices.js';
import { sourcePlugins } from './scripts/build/source-plugins.js';
import { standAlone } from './scripts/build/stand-alone.js';

const root = import.meta.dirname;
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const everyBuild = { root, configFile: false, publicDir: false, logLevel: 'warn' };

const isDependency = (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`));

/** Libraries and the compiler's helpers go in vendor/: npm leaves any folder called node_modules out of a package. */
const moduleFileName = ({ name }) => `${name.replace(/^(.*node_modules\/|_virtual\/_?)/, 'vendor/')}.js`;

/**
 * One ES module for each source file. What package.json lists under `dependencies` stays an import, so that an
 * application shares its copy. Any other library is copied in: CodeMirror breaks when two versions of it meet.
 */
export const modules = (entries) => ({
  ...everyBuild,
  plugins: [...sourcePlugins(), minifyLiterals(), moduleNotices()],
  build: {
    target: scriptTargets,
    minify: false,
    emptyOutDir: false,
    lib: { entry: entries, formats: ['es'] },
    rolldownOptions: {
      external: isDependency,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: moduleFileName },
    },
  },
});

/** One minified file that needs no other, and works from disk. */
export const classicScript = (entry, fileName) => ({
  ...everyBuild,
  plugins: [...sourcePlugins(), minifyLiterals(), standAlone()],
  build: {
    target: scriptTargets,
    emptyOutDir: false,
    lib: { entry, formats: ['iife'], name: 'unused', fileName: () => fileName },
    rolldownOptions: {
      // With no exports, the script never sets the global that `name` asks for.
      preserveEntrySignatures: false,
      // A classic script knows its address from `document.currentScript`.
      transform: { define: { 'import.meta': '{}' } },
      // Otherwise a browser compiles what `import()` names, the lab's editor, even on a page that never asks for it.
      optimization: { pifeForModuleWrappers: false },
      output: { strict: true },
    },
  },
});

/** A script that fetches what it imports with `import()` from sibling scripts, and works from disk too. */
export const splitScript = (entry, fileName) => ({
  ...everyBuild,
  plugins: [...sourcePlugins(), minifyLiterals(), classicChunks()],
  build: {
    target: scriptTargets,
    write: false,
    lib: { entry, formats: ['cjs'], fileName: () => fileName },
    rolldownOptions: {
      preserveEntrySignatures: false,
      transform: { define: { 'import.meta': '{}' } },
      output: { strict: true, dynamicImportInCjs: false, chunkFileNames: 'scripts/[name]-[hash].js' },
    },
  },
});

/** For serving src/ as it is, to Storybook and the tests. */
export default defineConfig(() => ({
  plugins: sourcePlugins(),
  // Libraries are served as they are. Were they pre-bundled, each newly used one would reload the page in mid-test.
  optimizeDeps: { exclude: Object.keys(dependencies) },
}));

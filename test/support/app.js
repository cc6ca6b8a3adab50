// For tests that use the package as an application does.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from './pages.js';

/** Bundles a folder's `main.js` with Vite, and returns the scripts by path. The first is `/app.js`. */
export async function bundleFolder(folder) {
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['browser', 'production'] },
    // Vue's own plugin sets these.
    define: {
      __VUE_OPTIONS_API__: false,
      __VUE_PROD_DEVTOOLS__: false,
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
    },
    build: { write: false, rolldownOptions: { input: join(folder, 'main.js'), output: { entryFileNames: 'app.js' } } },
  });
  return Object.fromEntries(output.map(({ fileName, code }) => [`/${fileName}`, code]));
}

/** Calls `use` with a folder that holds these files, and has this checkout and the frameworks installed. */
export async function inProject(files, use) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-app-'));
  try {
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(root, join(folder, 'node_modules/snake-classroom'), 'junction');
    for (const name of ['react', 'react-dom', 'vue', 'svelte', '@types']) {
      symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
    }
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const bundle = (files) => inProject(files, bundleFolder);

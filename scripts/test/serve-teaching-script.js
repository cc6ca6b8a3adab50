import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundled } from '../build/bundled.js';
import { cppFolder } from '../build/cpp.js';
import { pythonFiles } from '../build/python.js';
import { AS_SHIPPED } from './serve-source.js';

const FOLDER = '/from-source/';

/**
 * A @web/test-runner plugin that serves src/teaching/ as one script, with Python and Clang beside it, for tests that open whole pages.
 * As hundreds of modules, it takes Firefox seconds to load in each page.
 */
export function serveTeachingScript() {
  const files = new Map();
  return {
    name: 'serve-teaching-script',
    async serverStart() {
      const script = await bundled('src/entries/teaching.ts', 'snake-teaching.js', { resolve: AS_SHIPPED });
      files.set(`${FOLDER}snake-teaching.js`, script);
      for (const [name, bytes] of await pythonFiles()) files.set(`${FOLDER}python/${name}`, bytes);
      const cpp = await cppFolder();
      for (const name of readdirSync(cpp)) files.set(`${FOLDER}cpp/${name}`, readFileSync(join(cpp, name)));
    },
    serve: ({ path }) => (files.has(path) ? { body: files.get(path) } : undefined),
  };
}

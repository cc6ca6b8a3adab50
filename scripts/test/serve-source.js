import { join } from 'node:path';
import { createServer } from 'vite';

const root = join(import.meta.dirname, '../..');

/** Vite answers under this path, and the test runner everywhere else. */
const SOURCE_BASE = '/vite/';

/** Resolves Lit as it ships. Its development build is slower, and announces itself on every page. */
const AS_SHIPPED = { conditions: ['browser', 'production'] };

/** A @web/test-runner plugin that lets a test import from src/, compiled by Vite. */
export function serveSource() {
  let vite;
  return {
    name: 'serve-source',

    async serverStart({ app }) {
      vite = await createServer({
        root,
        base: SOURCE_BASE,
        appType: 'custom',
        logLevel: 'warn',
        resolve: AS_SHIPPED,
        optimizeDeps: { noDiscovery: true },
        // Each test file is a new page, which need not ask for every module again.
        server: { middlewareMode: true, ws: false, watch: null, headers: { 'Cache-Control': 'max-age=3600' } },
      });
      // Ahead of the runner's own, which would look for these paths on disk.
      app.middleware.unshift((context, next) => {
        if (!context.path.startsWith(SOURCE_BASE)) return next();
        context.respond = false;
        vite.middlewares(context.req, context.res);
      });
    },

    serverStop: () => vite?.close(),

    /** A test writes `../../src/x.js`. */
    resolveImport({ source }) {
      const inSource = source.match(/^(?:\.\.\/)+(?<path>src\/.*)\.[jt]s$/);
      return inSource ? `${SOURCE_BASE}${inSource.groups.path}.ts` : undefined;
    },
  };
}

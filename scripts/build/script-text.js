import { build } from 'vite';
import { scriptTargets } from './browser-floor.js';

const QUERY = /\?script$/;
/** No other plugin should take the text for TypeScript. */
const SUFFIX = '.text.js';

/**
 * A Vite plugin by which `import text from './worker.ts?script'` gives that file, bundled, as text. A worker in a
 * sandbox can fetch nothing, so its script travels inside ours; and it is still a file that is linted and type-checked.
 */
export const scriptText = () => ({
  name: 'script-text',
  enforce: 'pre',
  resolveId: {
    filter: { id: QUERY },
    async handler(source, importer, { scan }) {
      const { id } = await this.resolve(source.replace(QUERY, ''), importer);
      // Vite's scan for dependencies reads files from disk, and asks no plugin to load them.
      return scan ? id : id + SUFFIX;
    },
  },
  load: {
    filter: { id: /\.ts\.text\.js$/ },
    async handler(id) {
      const [{ output }] = await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        build: {
          target: scriptTargets,
          write: false,
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ['iife'], name: 'unused' },
        },
      });
      const [{ code, moduleIds }] = output;
      for (const path of moduleIds) if (!path.startsWith('\0')) this.addWatchFile(path.replace(/\?.*/, ''));
      return `export default ${JSON.stringify(code)};`;
    },
  },
});

import { fileURLToPath } from 'node:url';
import { importedBy } from './imported-by.js';
import { noticesFor } from './notices.js';

/** The files of a chunk and of all that it imports. Libraries count too: an application will bundle them with it. */
const filesBehind = (start, bundle) =>
  importedBy(start, bundle).flatMap((name) => bundle[name]?.moduleIds ?? fileURLToPath(import.meta.resolve(name)));

function asStatement(notices) {
  return `
// Minifiers drop comments, even legal ones, but must keep a call. Nothing defines this function.
globalThis.snakeClassroomNotices?.(\`
${notices.replace(/\\|`|\$\{/g, '\\$&')}
\`);
`;
}

/** A Vite plugin that ends each entry module, lazy ones too, with licence texts that outlive another bundler. */
export function moduleNotices() {
  return {
    name: 'module-notices',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        const { isEntry, dynamicImporters } = this.getModuleInfo(chunk.facadeModuleId ?? '') ?? {};
        if (isEntry || dynamicImporters?.length > 0) chunk.code += asStatement(noticesFor(filesBehind(chunk, bundle)));
      }
    },
  };
}

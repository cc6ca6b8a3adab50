import { fileURLToPath } from 'node:url';
import { noticesFor } from './notices.js';

/** The files of a chunk and of all that it imports. Libraries count too: an application will bundle them with it. */
function filesBehind(start, bundle) {
  const names = new Set([start.fileName]);
  const files = [];
  // A Set's loop also visits what is added on the way.
  for (const name of names) {
    const chunk = bundle[name];
    if (chunk) {
      files.push(...chunk.moduleIds);
      for (const imported of chunk.imports) names.add(imported);
    } else {
      files.push(fileURLToPath(import.meta.resolve(name)));
    }
  }
  return files;
}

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

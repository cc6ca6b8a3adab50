import { noticesFor } from './notices.js';

// A byte order mark outranks the charset of the page and of the server, so the script can hold raw UTF-8.
export const BYTE_ORDER_MARK = '\uFEFF';

/** A Vite plugin that makes a bundle fit to be copied alone, to any page. */
export function standAlone() {
  return {
    name: 'stand-alone',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        const notices = noticesFor(chunk.moduleIds).replaceAll('*/', '* /');
        // A server renderer may import the script, and has no document to draw in.
        chunk.code = `${BYTE_ORDER_MARK}/*!\n${notices}\n*/\nif (typeof document !== 'undefined') {\n${chunk.code}\n}\n`;
      }
    },
  };
}

/** The licence texts at the head of such a script. */
export const noticesIn = (script) => script.slice(script.indexOf('/*!') + '/*!'.length, script.indexOf('*/')).trim();

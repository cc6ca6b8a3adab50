import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';

const CATALOGUE = /\/i18n\/catalogues\/([\w-]+)\.ts$/;

/** Each export of a catalogue stays an export, so that a script holds only the parts that it uses. */
function compileCatalogue(parts, language) {
  // Values are handed back as they are, so that a view can colour a pointer's name.
  const compile = (messages) => compileModule(new MessageFormat(language, { returnType: 'values' }), messages);
  const [imports] = compile({ ...parts }).split('export default');
  const exports = Object.entries(parts).map(([name, messages]) => {
    const [, functions] = compile(messages).split('export default');
    return `export const ${name} =${functions};`;
  });
  return [imports, ...exports].join('\n');
}

/** A Vite plugin that turns the ICU messages of src/i18n/catalogues into functions, so that no parser is shipped. */
export const compileMessages = () => ({
  name: 'compile-messages',
  transform: {
    filter: { id: CATALOGUE },
    async handler(code, id) {
      const parts = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`);
      return { code: compileCatalogue(parts, CATALOGUE.exec(id)[1]), map: { mappings: '' } };
    },
  },
});

import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';

const CATALOGUE = /\/i18n\/locales\/(?<language>[\w-]+)\/.*\.ts$/;
/** A plural or a select. Any other message is its own text, which the translator fills in. */
const NEEDS_COMPILING = /\{\w+,/;

/** A Vite plugin that turns the catalogues' ICU plurals and selects into functions, so that no parser is shipped. */
export const compileMessages = () => ({
  name: 'compile-messages',
  transform: {
    filter: { id: CATALOGUE, code: NEEDS_COMPILING },
    async handler(code, id) {
      // A catalogue's file has one export and no imports.
      const exported = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`);
      const [[name, messages]] = Object.entries(exported);
      const complex = Object.entries(messages).filter(([, text]) => NEEDS_COMPILING.test(text));
      const plain = Object.entries(messages).filter(([, text]) => !NEEDS_COMPILING.test(text));
      // Values are handed back as they are, so that a view can colour a pointer's name.
      const format = new MessageFormat(CATALOGUE.exec(id).groups.language, { returnType: 'values' });
      const compiled = compileModule(format, Object.fromEntries(complex));
      const plainProperties = plain.map(([key, text]) => `${JSON.stringify(key)}: ${JSON.stringify(text)},`);
      const opening = `export const ${name} = {${plainProperties.join('\n')}`;
      return { code: compiled.replace('export default {', () => opening), map: { mappings: '' } };
    },
  },
});

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';

const CATALOGUE = /\/i18n\/catalogues\/([\w-]+)\.ts$/;
/** A plural, a select or an ICU escape. A message with none of them is smaller as it stands. */
const NEEDS_COMPILING = /\{\w+,|'/;

/** A translation is written in the order of the English keys, so that a script spells each key once and not five times. */
const WITH_ENGLISH_KEYS = `import * as english from './en.js';
const keyed = (part, messages) => Object.fromEntries(Object.keys(part).map((key, place) => [key, messages[place]]));`;

const PLURAL_RULE_IMPORT = /^import \{ (\w+) \} from "@messageformat\/runtime\/lib\/cardinals";/m;

/** The browser knows each language's plurals, so the library's own rules need not be shipped. */
const withIntlPlurals = (imports) =>
  imports.replace(PLURAL_RULE_IMPORT, 'let rules; const $1 = (n) => (rules ??= new Intl.PluralRules("$1")).select(n);');

/** A catalogue has no types, so it is JavaScript too. */
const partsIn = (code) => import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`);

/** Each export of a catalogue stays an export, so that a script holds only the parts that it uses. */
function compileCatalogue(parts, language, englishParts) {
  // Values are handed back as they are, so that a view can colour a pointer's name.
  const format = new MessageFormat(language, { returnType: 'values' });
  const [imports] = compileModule(format, { ...parts }).split('export default');
  const compile = (message) =>
    NEEDS_COMPILING.test(message) ? String(format.compile(message)) : JSON.stringify(message);

  const exports = Object.entries(parts).map(([name, messages]) => {
    const keys = Object.keys(englishParts[name]);
    const missing = keys.find((key) => !(key in messages));
    if (missing) throw new Error(`The catalogue ${language} lacks ${name}.${missing}.`);

    if (language === 'en')
      return `export const ${name} = {${keys.map((key) => `"${key}": ${compile(messages[key])}`)}};`;
    return `export const ${name} = /* @__PURE__ */ keyed(english.${name}, [${keys.map((key) => compile(messages[key]))}]);`;
  });
  return [withIntlPlurals(imports), language === 'en' ? '' : WITH_ENGLISH_KEYS, ...exports].join('\n');
}

/** A Vite plugin that turns the ICU messages of src/i18n/catalogues into functions, so that no parser is shipped. */
export const compileMessages = () => ({
  name: 'compile-messages',
  transform: {
    filter: { id: CATALOGUE },
    async handler(code, id) {
      const englishPath = join(dirname(id), 'en.ts');
      const language = CATALOGUE.exec(id)[1];
      if (language !== 'en') this.addWatchFile(englishPath);
      const englishParts = await partsIn(readFileSync(englishPath, 'utf8'));
      return { code: compileCatalogue(await partsIn(code), language, englishParts), map: { mappings: '' } };
    },
  },
});

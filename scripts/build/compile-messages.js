import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MessageFormat from '@messageformat/core';

const CATALOGUE = /\/i18n\/catalogues\/([\w-]+)\/([\w-]+)\.ts$/;
/** A plural, a select or an ICU escape. A message with none of them is smaller as it stands. */
const NEEDS_COMPILING = /\{\w+,|'/;

/** A translation is written in the order of the English keys, so that a script spells each key once and not five times. */
const withEnglishKeys = (file) => `import * as english from '../en/${file}.js';
const keyed = (part, messages) => Object.fromEntries(Object.keys(part).map((key, place) => [key, messages[place]]));`;

/** What a compiled message calls. The browser knows each language's plurals, so the library's runtime is not shipped. */
const helpersFor = (language) => `let rules;
const select = (value, forms) => forms[value] ?? forms.other;
const plural = (n, forms) => forms[n] ?? select((rules ??= new Intl.PluralRules('${language}')).select(n), forms);`;

/** The library also passes an offset and its own rules. */
const PLURAL_CALL = /plural\((d\.\w+), 0, \w+, /g;
const NEEDS_RUNTIME = /#|offset:|selectordinal|\{\w+, *(number|date|time|duration)/;

/** A catalogue has no types, so it is JavaScript too. */
const partsIn = (code) => import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`);

/** Each export of a catalogue stays an export, so that a script holds only the parts that it uses. */
function compileCatalogue(parts, language, file, englishParts) {
  // Values are handed back as they are, so that a view can colour a pointer's name.
  const format = new MessageFormat(language, { returnType: 'values' });
  const compile = (message) => {
    if (!NEEDS_COMPILING.test(message)) return JSON.stringify(message);
    if (NEEDS_RUNTIME.test(message)) throw new Error(`Use only plural and select, with {n} for #, in: ${message}`);
    return String(format.compile(message)).replace(PLURAL_CALL, 'plural($1, ');
  };

  const exports = Object.entries(parts).map(([name, messages]) => {
    const keys = Object.keys(englishParts[name]);
    const missing = keys.find((key) => !(key in messages));
    if (missing) throw new Error(`The catalogue ${language} lacks ${name}.${missing}.`);

    if (language === 'en')
      return `export const ${name} = {${keys.map((key) => `"${key}": ${compile(messages[key])}`)}};`;
    return `export const ${name} = /* @__PURE__ */ keyed(english.${name}, [${keys.map((key) => compile(messages[key]))}]);`;
  });
  return [helpersFor(language), language === 'en' ? '' : withEnglishKeys(file), ...exports].join('\n');
}

/** A Vite plugin that turns the ICU messages of src/i18n/catalogues into functions, so that no parser is shipped. */
export const compileMessages = () => ({
  name: 'compile-messages',
  transform: {
    filter: { id: CATALOGUE },
    async handler(code, id) {
      const [, language, file] = CATALOGUE.exec(id);
      const englishPath = join(dirname(id), `../en/${file}.ts`);
      if (language !== 'en') this.addWatchFile(englishPath);
      const englishParts = await partsIn(readFileSync(englishPath, 'utf8'));
      return { code: compileCatalogue(await partsIn(code), language, file, englishParts), map: { mappings: '' } };
    },
  },
});

// Describes the public elements, for editors, Storybook and the manual's tests.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { exportedNames, publicClasses } from './public-classes.js';

/** The modules that register elements. They are the only ones named, since a package exports no others. */
const ENTRIES = ['index', 'teaching/index'];

const LANG = {
  name: 'lang',
  type: { text: 'string' },
  description: 'The language of the texts; inherited from the page if absent. It falls back to English.',
};

const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);

function parseElements(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => /^(elements|teaching)[\\/].*\.ts$/.test(path))
    .sort()
    .map((path) => parse(join(folder, path).replaceAll('\\', '/')));
}

/** What a page may use of an element. */
function publicSurface(element, hiddenNames) {
  const isPublic = (member) => !member.static && !member.name.startsWith('#') && !hiddenNames.has(member.name);
  // A property whose attribute has another name gets listed under both.
  const isWritten = ({ name, fieldName }) => !/[A-Z]/.test(name) && !hiddenNames.has(fieldName);
  const { members = [], attributes = [] } = element;
  return {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    mixins: undefined,
    members: members.filter(isPublic),
    // The browser declares `lang`, so no class of ours does.
    attributes: [...attributes.filter(isWritten), LANG],
  };
}

function describeElements(modules) {
  const classes = publicClasses(modules);
  const analysis = create({ modules, plugins: litPlugin() });
  const elements = analysis.modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ name, kind }) => kind === 'class' && classes.has(name))
    .map((element) => publicSurface(element, classes.get(element.name)));
  // Every element has the game's theme.
  const theme = elements.find(({ tagName }) => tagName === 'snake-game')?.cssProperties;
  return elements.map((element) => ({ cssProperties: theme, ...element }));
}

function describeEntry(folder, entry, elements) {
  const path = `dist/${entry}.js`;
  const names = exportedNames(parse(join(folder, `${entry}.ts`)));
  const declarations = elements.filter(({ name }) => names.includes(name));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { kind: 'javascript-module', path, declarations, exports };
}

/** Base classes live in modules that nobody can import. */
const withoutAncestry = (key, value) => (key === 'inheritedFrom' ? undefined : value);

/** The custom-elements manifest, by path. */
export function manifest(folder = 'src') {
  const elements = describeElements(parseElements(folder));
  const modules = ENTRIES.map((entry) => describeEntry(folder, entry, elements));
  const exported = modules.flatMap(({ declarations }) => declarations);
  const stray = elements.find((element) => !exported.includes(element));
  if (stray) throw new Error(`${stray.name} has a @tag, but no entry module exports it.`);
  return { 'custom-elements.json': `${JSON.stringify({ schemaVersion: '1.0.0', modules }, withoutAncestry, 2)}\n` };
}

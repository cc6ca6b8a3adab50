// Describes the public elements, for editors, Storybook and the manual's tests.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { publicClasses } from './public-classes.js';

const LANG = {
  name: 'lang',
  fieldName: 'lang',
  type: { text: 'string' },
  description: 'The language of the texts; inherited from the page if absent. It falls back to English.',
};

const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);

/** The files that declare an element, or a class that one extends. */
function parseElements(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .sort()
    .map((path) => join(folder, path).replaceAll('\\', '/'))
    .filter((path) => /class \w+ extends /.test(readFileSync(path, 'utf8')))
    .map(parse);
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

/** An element is listed under its own entry, since a package exports no other module that has it alone. */
function describeEntry(folder, element) {
  const { name, tagName } = element;
  if (!existsSync(join(folder, `entries/elements/${tagName}.ts`))) throw new Error(`${name} has a @tag, but no entry.`);
  const path = `dist/entries/elements/${tagName}.js`;
  const exports = [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ];
  return { kind: 'javascript-module', path, declarations: [element], exports };
}

/** Base classes live in modules that nobody can import. */
const withoutAncestry = (key, value) => (key === 'inheritedFrom' ? undefined : value);

/** The custom-elements manifest. */
export function manifest(folder = 'src') {
  const modules = describeElements(parseElements(folder)).map((element) => describeEntry(folder, element));
  return JSON.parse(JSON.stringify({ schemaVersion: '1.0.0', modules }, withoutAncestry));
}

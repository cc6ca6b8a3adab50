import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const LANG = {
  name: 'lang',
  type: { text: 'string' },
  description: 'The language of the texts; inherited from the page if absent. It falls back to English.',
};

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** Lit's plugin lists every reactive property, even one that the analyzer has dropped as `@internal`. */
function internalNames(modules) {
  const isInternal = (member) => ts.getJSDocTags(member).some(({ tagName }) => tagName.text === 'internal');
  const namesIn = (members) => members.filter(isInternal).map(({ name }) => name?.getText());
  const classes = modules.flatMap(({ statements }) => statements.filter(ts.isClassDeclaration));
  return new Map(classes.map(({ name, members }) => [name?.text, namesIn(members)]));
}

/** Lists public members only, and each `@tag` as a definition: the analyzer cannot see through `define()`. */
const publicSurface = (internal) => ({
  name: 'public-surface',
  packageLinkPhase({ customElementsManifest }) {
    for (const module of customElementsManifest.modules) {
      module.declarations = module.declarations.filter(({ tagName }) => tagName);
      for (const element of module.declarations) {
        const { name, tagName } = element;
        const isInternal = (member) => internal.get(member.inheritedFrom?.name ?? name)?.includes(member.name);
        element.members = element.members.filter((member) => isPublic(member) && !isInternal(member));
        // A property whose attribute has another name gets listed under both.
        element.attributes = element.attributes.filter((attribute) => !/[A-Z]/.test(attribute.name));
        const declaration = { name, module: module.path };
        module.exports.push({ kind: 'custom-element-definition', name: tagName, declaration });
      }
    }
  },
});

/** Every element has the game's theme, and reads `lang`, which the browser rather than our class declares. */
function addShared(elements) {
  const { cssProperties } = elements.find(({ tagName }) => tagName === 'snake-game');
  for (const element of elements) {
    element.cssProperties ??= cssProperties;
    element.attributes.push(LANG);
  }
}

function parse(path) {
  return ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
}

/** The package holds dist/, not src/. */
function toBuiltPath(key, value) {
  return key === 'path' || key === 'module' ? value.replace(/^\/?src\/(.*?)(\.[jt]s)?$/, 'dist/$1.js') : value;
}

/** The custom-elements manifest, by path. */
export function manifest() {
  const modules = readdirSync('src', { recursive: true })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /^src\/(elements|teaching)\/.*\.ts$/.test(path))
    .sort()
    .map(parse);
  const result = create({ modules, plugins: [...litPlugin(), publicSurface(internalNames(modules))] });
  result.modules = result.modules.filter(({ declarations }) => declarations.length > 0);
  addShared(result.modules.flatMap(({ declarations }) => declarations));
  return { 'custom-elements.json': `${JSON.stringify(result, toBuiltPath, 2)}\n` };
}

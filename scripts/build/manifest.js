import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** Lists public members only, and each `@tag` as a definition: the analyzer cannot see through `define()`. */
const publicSurface = {
  name: 'public-surface',
  packageLinkPhase({ customElementsManifest }) {
    for (const { path, declarations, exports } of customElementsManifest.modules) {
      for (const declaration of declarations) {
        const { name, tagName } = declaration;
        declaration.members &&= declaration.members.filter(isPublic);
        if (!tagName) continue;
        exports.push({ kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } });
      }
    }
  },
};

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
  const result = create({ modules, plugins: [...litPlugin(), publicSurface] });
  result.modules = result.modules.filter(({ declarations }) => declarations.some(({ tagName }) => tagName));
  return { 'custom-elements.json': `${JSON.stringify(result, toBuiltPath, 2)}\n` };
}

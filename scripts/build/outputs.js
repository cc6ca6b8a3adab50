import { bundleClassicScript, bundleModules } from './bundles.js';
import { declarations } from './declarations.js';
import { manifest } from './manifest.js';
import { ownNames } from './own-names.js';
import { createProgram } from './program.js';
import { shortNames } from './short-names.js';

/** Every built file's text, by path. */
export async function outputs(sources, { classicScripts, moduleEntries }) {
  const program = createProgram();
  // One map for the whole source: elements of one script use the internals of those that another script defined.
  const names = shortNames(sources, ownNames(program));
  const scripts = classicScripts.map((script) => bundleClassicScript(script, names));
  const bundles = await Promise.all([bundleModules(moduleEntries), ...scripts]);
  return Object.assign({}, ...bundles, declarations(program), manifest());
}

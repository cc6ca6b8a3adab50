import { build, mergeConfig } from 'vite';
import { classicScript, splitScript } from '../../vite.config.js';
import { importedBy } from './imported-by.js';

/** The text of a classic script, with nothing written to disk. `settings` add to Vite's. */
export async function bundled(entry, fileName, settings = {}) {
  const inMemory = mergeConfig(classicScript(entry, fileName), { build: { write: false } });
  const [{ output }] = await build(mergeConfig(inMemory, settings));
  return output[0].code;
}

/** The texts of a split script, by path; and by each chunk's name, the paths that it needs besides the entry. */
export async function splitBundle(entry, fileName) {
  const [{ output }] = await build(splitScript(entry, fileName));
  const chunks = Object.fromEntries(output.map((chunk) => [chunk.fileName, chunk]));
  const pathsFor = (chunk) => importedBy(chunk, chunks).filter((path) => path !== fileName);
  return {
    files: Object.fromEntries(output.map((chunk) => [chunk.fileName, chunk.code])),
    needs: Object.fromEntries(output.map((chunk) => [chunk.name, pathsFor(chunk)])),
  };
}

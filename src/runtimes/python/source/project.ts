// Works out, from a heap of files, which Python script is the program, and which others it imports.
import { UTF_8 } from '../../source/code-pages.js';
import { type DecodedFiles, folderOf, isPython, pathKey } from '../../source/files.js';
import { byLikelihood, type Project, type ProjectChoices } from '../../source/project.js';
import { importsIn } from './lexer.js';

/** The paths, without their endings, of a module and of the packages round it. `home` is the folder of the script. */
function stemsOf(module: string, importer: string, home: string): string[] {
  const name = module.replace(/^\.+/, '');
  const dots = module.length - name.length;
  const folder = dots > 0 ? folderOf(importer) + '../'.repeat(dots - 1) : home;
  return name.split('.').map((_, last, parts) => pathKey(folder + parts.slice(0, last + 1).join('/')));
}

/** Tells which of the program's own files an import reads. */
export function importResolver(paths: string[]): (module: string, importer: string, home: string) => string[] {
  const byStem = new Map(paths.map((path) => [pathKey(path).replace(/(\/__init__)?\.pyw?$/, ''), path]));
  // `queue.py` that imports `queue` means the standard module.
  return (module, importer, home) =>
    stemsOf(module, importer, home).flatMap((stem) => (byStem.get(stem) === importer ? [] : (byStem.get(stem) ?? [])));
}

export function pythonProjectOf(reading: DecodedFiles, choices: ProjectChoices): Project {
  const paths = Object.keys(reading.texts).filter(isPython).sort(byLikelihood);
  const imports = new Map(paths.map((path) => [path, importsIn(reading.texts[path] ?? '')]));
  const resolve = importResolver(paths);
  const usedBy = (script: string) => {
    const reached = new Set([script]);
    for (const path of reached)
      for (const { module } of imports.get(path) ?? [])
        for (const imported of resolve(module, path, folderOf(script))) reached.add(imported);
    return [...reached];
  };

  // Any file can be run, but one that another imports is less likely to be meant.
  const imported = new Set(paths.flatMap((path) => usedBy(path).slice(1)));
  const mains = [...paths].sort((one, other) => Number(imported.has(one)) - Number(imported.has(other)));
  const main = mains.find((path) => path === choices.main) ?? mains[0];
  const units = main ? [main] : [];
  const console = { dialect: 'windows', codePage: UTF_8, takesAnyPage: false } as const;
  return { ...reading, ...console, language: 'python', mains, main, units, used: units.flatMap(usedBy) };
}

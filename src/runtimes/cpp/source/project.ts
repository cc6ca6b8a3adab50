// Works out, from a heap of files, which make a C or C++ program and what it was written for.
import { type DecodedFiles, folderOf, isUnit, pathKey } from '../../source/files.js';
import { byLikelihood, type Project, type ProjectChoices } from '../../source/project.js';
import { consolePageOf } from './console-page.js';
import { dialectOf } from './dialects.js';
import { codeOf, includesIn, literalsIn } from './lexer.js';

const HAS_MAIN = /\b(main|_tmain|wmain|WinMain)\s*\([^;{}]*\)\s*\{/;
/** Libraries of which we have our own. Their authors' copies talk to parts of Windows that are not here. */
const REPLACED = /(^|\/)(newconio|conio2?)\.\w+$/i;

function includedBy(path: string, texts: Record<string, string>): string[] {
  const paths = Object.keys(texts);
  return includesIn(texts[path] ?? '').flatMap((name) => {
    const isBeside = (each: string) => pathKey(each) === pathKey(folderOf(path) + name);
    const isElsewhere = (each: string) => `/${pathKey(each)}`.endsWith(`/${pathKey(name)}`);
    return paths.find(isBeside) ?? paths.find(isElsewhere) ?? [];
  });
}

export function withIncluded(paths: string[], texts: Record<string, string>): string[] {
  const reached = new Set(paths);
  for (const path of reached) for (const included of includedBy(path, texts)) reached.add(included);
  return [...reached];
}

/** A folder with another `main` in it holds another program, such as an older version. */
function unitsOf(main: string, mains: string[], texts: Record<string, string>): string[] {
  const homes = mains.map(folderOf).sort((a, b) => b.length - a.length);
  const homeOf = (path: string) => homes.find((home) => path.startsWith(home)) ?? folderOf(main);
  const helpers = Object.keys(texts).filter((path) => isUnit(path) && !mains.includes(path));
  const units = [main, ...helpers.filter((path) => homeOf(path) === folderOf(main))];
  const included = withIncluded(units, texts).flatMap((path) => includedBy(path, texts));
  return units.filter((path) => path === main || !included.includes(path));
}

export function cppProjectOf(reading: DecodedFiles, choices: ProjectChoices): Project {
  const texts = Object.fromEntries(Object.entries(reading.texts).filter(([path]) => !REPLACED.test(path)));

  const candidates = Object.keys(texts).filter(isUnit).sort(byLikelihood);
  const mains = candidates.filter((path) => HAS_MAIN.test(codeOf(texts[path] ?? '')));
  // A file whose `main` is mistyped should still be compiled, so that Clang can say what is wrong.
  const main = mains.find((path) => path === choices.main) ?? mains[0] ?? candidates[0];
  const units = main ? unitsOf(main, mains, texts) : [];
  const used = withIncluded(units, texts);

  const usedTexts = used.map((path) => texts[path] ?? '');
  const dialect = choices.dialect ?? dialectOf(usedTexts);
  const codePage = choices.codePage ?? consolePageOf(usedTexts, reading.savedIn);
  const takesAnyPage = !choices.codePage && usedTexts.flatMap(literalsIn).every((text) => /^\p{ASCII}*$/u.test(text));
  return { ...reading, language: 'cpp', mains, main, units, used, dialect, codePage, takesAnyPage };
}

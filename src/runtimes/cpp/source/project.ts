// Works out, from a heap of files, which make the program and what it was written for.
import type { CodePage } from './code-pages.js';
import { consolePageOf } from './console-page.js';
import { type Dialect, dialectOf } from './dialects.js';
import { type DecodedFiles, folderOf, isUnit, nameOf, pathKey, type ProgramFiles, readFiles } from './files.js';
import { codeOf, includesIn, literalsIn } from './lexer.js';

/** What the user has chosen in place of what would be detected. */
export interface ProjectChoices {
  dialect?: Dialect;
  codePage?: CodePage;
  main?: string;
}

/** A place in a program. Lines count from 1. */
export interface SourceLocation {
  file: string;
  line: number;
}

export interface Project extends DecodedFiles {
  /** Each file that has a `main`, the likeliest first. */
  mains: string[];
  main?: string;
  /** The files that are compiled. */
  units: string[];
  /** Those, and the files that they include. */
  used: string[];
  dialect: Dialect;
  codePage: CodePage;
  /** Whether nothing calls for that code page: the user has chosen none, and the program's texts are plain ASCII. */
  takesAnyPage: boolean;
}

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

export function projectOf(files: ProgramFiles, choices: ProjectChoices = {}): Project {
  const reading = readFiles(files, choices.codePage);
  const texts = Object.fromEntries(Object.entries(reading.texts).filter(([path]) => !REPLACED.test(path)));

  const rank = (path: string) => 2 * path.split('/').length - Number(/^main\./i.test(nameOf(path)));
  const candidates = Object.keys(texts)
    .filter(isUnit)
    .sort((a, b) => rank(a) - rank(b));
  const mains = candidates.filter((path) => HAS_MAIN.test(codeOf(texts[path] ?? '')));
  // A file whose `main` is mistyped should still be compiled, so that Clang can say what is wrong.
  const main = mains.find((path) => path === choices.main) ?? mains[0] ?? candidates[0];
  const units = main ? unitsOf(main, mains, texts) : [];
  const used = withIncluded(units, texts);

  const usedTexts = used.map((path) => texts[path] ?? '');
  const dialect = choices.dialect ?? dialectOf(usedTexts);
  const codePage = choices.codePage ?? consolePageOf(usedTexts, reading.savedIn);
  const takesAnyPage = !choices.codePage && usedTexts.flatMap(literalsIn).every((text) => /^\p{ASCII}*$/u.test(text));
  return { ...reading, mains, main, units, used, dialect, codePage, takesAnyPage };
}

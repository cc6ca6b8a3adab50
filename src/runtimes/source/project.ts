import type { Dialect } from '../console/platforms.js';
import type { CodePage } from './code-pages.js';
import { type DecodedFiles, nameOf } from './files.js';

/** What the user has chosen in place of what would be detected. */
export interface ProjectChoices {
  dialect?: Dialect;
  codePage?: CodePage;
  main?: string;
}

export interface Project extends DecodedFiles {
  language: 'cpp' | 'python';
  /** Each file at which a program could begin, the likeliest first. */
  mains: string[];
  main?: string;
  /** The files that are compiled, or the one that is run. */
  units: string[];
  /** Those, and the files that they include or import. */
  used: string[];
  dialect: Dialect;
  codePage: CodePage;
  /** Whether nothing calls for that code page: the user has chosen none, and the program's texts are plain ASCII. */
  takesAnyPage: boolean;
}

/** Sorts the files that a program is likeliest to begin at first. */
export function byLikelihood(one: string, other: string): number {
  const rank = (path: string) => 2 * path.split('/').length - Number(/^_*main_*\./i.test(nameOf(path)));
  return rank(one) - rank(other);
}

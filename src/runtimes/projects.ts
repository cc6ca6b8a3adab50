// Which language a heap of files is a program in.
import { cppProjectOf } from './cpp/source/project.js';
import { pythonProjectOf } from './python/source/project.js';
import { isPython, type ProgramFiles, readFiles } from './source/files.js';
import type { Project, ProjectChoices } from './source/project.js';

/** A folder of C may have a script in Python beside it, so a C `main` comes first. The user may choose either. */
export function projectOf(files: ProgramFiles, choices: ProjectChoices = {}): Project {
  const reading = readFiles(files, choices.codePage);
  const [cpp, python] = [cppProjectOf(reading, choices), pythonProjectOf(reading, choices)];
  const mains = [...cpp.mains, ...python.mains];
  const main = mains.find((path) => path === choices.main) ?? mains[0] ?? '';
  return { ...(isPython(main) ? python : cpp), mains };
}

const C_SIGN = /^[ \t]*#[ \t]*include[ \t]*[<"]|^(int|void)\s+main\s*\(/m;
const CPP_SIGN = /^[ \t]*#[ \t]*include[ \t]*<\w+>|\b(class|namespace|new|cout|template)\b/m;
const PYTHON_SIGN = /^[ \t]*((def|class|if|for|while)\b.*:|(import|from)\s[^;]*|print\s*\(.*\))[ \t]*(#.*)?$/m;

/** Another name for a file whose text is plainly in the other language. */
export function fittingPath(path: string, text: string): string {
  const inC = CPP_SIGN.test(text) ? 'main.cpp' : 'main.c';
  if (C_SIGN.test(text)) return isPython(path) ? inC : path;
  return !isPython(path) && PYTHON_SIGN.test(text) && !/;[ \t]*$/m.test(text) ? 'main.py' : path;
}

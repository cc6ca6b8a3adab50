// The programs that the page "Run your program" offers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The page opens on the first. A file's stem is the key of its title. */
const FILES = {
  Python: ['ring.py', 'nodes.py', 'table.py', 'maze.py'],
  'C++': ['ring.cpp', 'nodes.cpp', 'stack.cpp', 'snake.cpp'],
};

interface Example {
  /** In the page's address. */
  name: string;
  /** Under which a pupil's draft is kept. */
  id: string;
  file: string;
  stem: string;
  code: string;
}

export function examplesIn(folder: string): { language: string; examples: Example[] }[] {
  const [first] = Object.values(FILES).flat();
  const exampleOf = (file: string): Example => {
    const name = file.replace('.', '-');
    const code = readFileSync(join(folder, file), 'utf8');
    return { name, id: file === first ? 'program' : name, file, stem: file.replace(/\..*/, ''), code };
  };
  return Object.entries(FILES).map(([language, files]) => ({ language, examples: files.map(exampleOf) }));
}

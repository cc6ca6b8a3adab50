// The signs, in Python, of what no console here can do.
import { folderOf, isPython } from '../../source/files.js';
import type { Project } from '../../source/project.js';
import type { Feature, UnsupportedFeature } from '../../source/unsupported.js';
import { codeOf, importsIn } from './lexer.js';
import { importResolver } from './project.js';

const MODULES: [Feature, RegExp][] = [
  ['graphics', /^(pygame|pgzrun|turtle|[tT]kinter|customtkinter|guizero|easygui|pyglet|kivy|wx|PyQt\d|PySide\d)$/],
  ['curses', /^curses$/],
  ['threads', /^(threading|_thread|multiprocessing|concurrent)$/],
  ['sockets', /^(socket|socketserver|requests)$/],
];

/** A queue that only takes a lock needs no second thread. */
const STARTS_THREAD = /Thread|Timer|Process|Pool|start_new/;

/** The first sign of each module in each file. */
export function needsOf({ used, texts, main = '' }: Project): UnsupportedFeature[] {
  const resolve = importResolver(Object.keys(texts).filter(isPython));
  return used.flatMap((file) => {
    const text = texts[file] ?? '';
    const startsThread = STARTS_THREAD.test(codeOf(text));
    const needs = new Map<string, UnsupportedFeature>();
    for (const { module, line, isOptional } of importsIn(text)) {
      const [word = ''] = module.split('.');
      const [feature] = MODULES.find(([, names]) => names.test(word)) ?? [];
      const isOwn = resolve(module, file, folderOf(main)).length > 0;
      const isNeeded = feature === 'threads' ? startsThread : !isOptional;
      if (feature && isNeeded && !isOwn && !needs.has(word)) needs.set(word, { feature, word, file, line });
    }
    return [...needs.values()];
  });
}

import type { Dialect } from '../../console/platforms.js';
import { codeOf, includesIn } from './lexer.js';

const SCREEN_CALLS = ['clrscr', 'gotoxy', 'textcolor', 'textbackground', 'textattr'];
const TURBO_CALLS = [...SCREEN_CALLS, 'delay', 'bioskey', 'randomize'];

/** Many a Windows program has a `gotoxy` of its own, and includes dos.h for no reason. So only a call counts. */
export function dialectOf(texts: string[]): Dialect {
  const includes = texts.flatMap(includesIn).map((name) => name.toLowerCase());
  if (includes.includes('newconio.h')) return 'newconio';
  // Borland's calls, as Dev-C++ offered them on Windows, are declared by that header.
  if (includes.includes('conio2.h')) return 'windows7';

  const code = texts.map(codeOf).join('\n');
  const isCalled = (name: string) => new RegExp(`(?<![\\w.>:])${name}\\s*\\(`).test(code);
  const isOwn = (name: string) =>
    new RegExp(`\\b${name}\\s*\\([^(){};]*\\)\\s*(const\\s*)?[{:]|#\\s*define\\s+${name}\\b`).test(code);
  // `Timer delay(50);` looks like a call too, so beside windows.h only the screen's calls count.
  const calls = includes.includes('windows.h') ? SCREEN_CALLS : TURBO_CALLS;
  return calls.some((name) => isCalled(name) && !isOwn(name)) ? 'turbo' : 'windows';
}

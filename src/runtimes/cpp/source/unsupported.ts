// The signs, in C and C++, of what no console here can do.
import type { Project } from '../../source/project.js';
import type { Feature, UnsupportedFeature } from '../../source/unsupported.js';
import { codeOf, lineAt } from './lexer.js';

const SIGNS: [Feature, RegExp][] = [
  ['graphics', /\b(w?WinMain|CreateWindow(Ex)?[AW]?|GetDC|GetWindowDC)(?=\s*\()/],
  ['sockets', /\b(WSAStartup(?=\s*\()|SOCK_STREAM\b|SOCK_DGRAM\b)/],
  ['threads', /\b(CreateThread|_beginthread(ex)?|pthread_create|thrd_create|std::async)(?=\s*\()/],
  ['threads', /\b(std::j?thread\b(?!\s*(::|;))|new thread\b|(?<=<\s*)thread(?=\s*\*?\s*>)|thread(?=\s+\w+\s*[({=[]))/],
  ['threads', /\bthread(?=\s*\(.*\)\s*\.\s*(detach|join)\b)/],
  ['hardware', /\b(0x[ab][08]00(0{1,4})L?|MK_FP|int86x?|intdos|geninterrupt|[gs]etvect|(in|out)portb?|_?_?asm)\b/i],
  ['catching', /\bcatch(?=\s*\()/],
];

const HEADERS: [Feature, RegExp][] = [
  ['graphics', /^(graphics|winbgim|easyx|ege|acllib|allegro|raylib|sdl|sfml\/|gl\/|glut|glfw|d3d|d2d|gdiplus|afx)/i],
  ['sockets', /^(winsock|ws2tcpip|wininet|netdb)/i],
  ['curses', /^(n?curses|pdcurses|termios?)\b/i],
];

/** For a header that Clang has asked for. Only Clang knows whether an #include is in force. */
export const featureOfHeader = (name: string): Feature | undefined => HEADERS.find(([, sign]) => sign.test(name))?.[0];

/** The first sign of each feature in each file. */
export function needsOf({ used, texts }: Project): UnsupportedFeature[] {
  return used.flatMap((file) => {
    const code = codeOf(texts[file] ?? '');
    return SIGNS.flatMap(([feature, sign]) => {
      const found = sign.exec(code);
      return found ? { feature, word: found[0], file, line: lineAt(code, found.index) } : [];
    });
  });
}
